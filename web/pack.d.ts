// The shapes of the pack editor.

interface PackEditor {
  /** As link fields. The first is on show. */
  packs: string[];
  edits: Edits<string[]>;
  /** The title that the last change typed in: 0 for the pack's, or a puzzle's number. */
  typedIn: number | null;
  /** From Python, by puzzle. */
  counts: Record<string, { rolls: number; solutions: number }>;
  /** The file that Python is to read. */
  file: OpenedFile | null;
  /** What came of the last thing done. */
  report: (FileReport & { address?: string }) | null;
}

interface State {
  packEditor: PackEditor;
}
