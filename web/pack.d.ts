// The shapes of the pack editor.

interface PackEditor {
  /** As link fields. The first is on show. */
  packs: string[];
  edits: Edits<string[]>;
  /** The title that the last change typed in: 0 for the pack's, or a puzzle's number. */
  typedIn: number | null;
  /** The file that Python is to read. */
  file: OpenedFile | null;
  /** A booklet that is awaited, and how many of its puzzles are solved. */
  printing: { progress?: Message["values"] } | null;
  booklet: Booklet | null;
  /** What came of the last thing done. */
  report: (FileReport & { address?: string }) | null;
}

/** What cubic8/bridge/booklet.py returns. */
type Booklet = Record<"title" | "body" | "style", string>;

interface State {
  packEditor: PackEditor;
}
