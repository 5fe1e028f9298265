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
  report: PackReport | null;
}

interface PackReport {
  message: Message;
  /** What the message quotes as `reason`. */
  reason?: Message | null;
  /** The name of a file that was not opened. */
  refused?: string;
  address?: string;
}

interface State {
  packEditor: PackEditor;
}
