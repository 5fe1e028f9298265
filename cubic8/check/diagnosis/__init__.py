"""Name the mistake behind wrong answers, by the rule in `diagnose.py`."""
