"""The judge format: read it, answer it, make cases, and find out why a program is wrong."""
