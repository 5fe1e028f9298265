// The shapes of the Write part. Those from Python are made in cubic8/bridge/student/.

type CodeKind = "heuristic" | "search" | "judge";

interface CodeDraft {
  text: string;
  /** The texts that Reset or an opened file replaced, the latest first. */
  earlier: string[];
  /** The code of the last handout that was opened. The same link does not replace the text again. */
  handout?: string;
}

interface CodeRequest {
  kind: CodeKind;
  source: string;
  puzzle?: Puzzle;
  /** Null stands for the usual spread. */
  puzzles?: Puzzle[] | null;
  every_board?: boolean;
  known?: Pick<Grade, "puzzle" | "baselines">;
}

interface CodeFault {
  why: Message;
  /** The user's own lines that led to it, innermost last. */
  lines: [number: number, text: string][];
  /** That a heuristic was given. */
  board?: Board | null;
}

interface Work {
  expanded: number;
  /** Null if A* stopped at its budget. */
  rolls: number | null;
}

interface Grade extends Work {
  puzzle: Puzzle;
  admissible: boolean;
  consistent: boolean;
  /** The boards of `puzzle`, unless all were tried. */
  toProve: number | null;
  counterexample: { board: Board; estimate: number; moves: string } | null;
  drop: { board: Board; move: string; before: number; after: number } | null;
  verdicts: Record<"admissible" | "consistent" | "shortest", Message[]>;
  baselines: Record<string, Work>;
  /** By true distance. */
  profile: [mean: number, highest: number][];
}

interface SearchCheck {
  /** The verdict, what it rests on, and what it covers. */
  verdicts: [Message, Message, Message];
  failure: { puzzle: Puzzle; moves: string } | null;
  /** Whether `cubic8 grade` would give its verdict on a heuristic in the same code. */
  hasHeuristic: boolean;
  recording: Recording;
}

interface ProgramReport extends Omit<Diagnosis, "failing"> {
  verdict: "pass" | "wrong" | "crash" | "timeout" | "flood" | "memory" | "form";
  cases: number;
  failing?: Diagnosis["failing"];
  /** The failing input, unless `failing` is all of it. */
  input?: string;
  expected?: number[];
}

interface Outcome {
  fault?: CodeFault | null;
  printed?: string;
  grade?: Grade;
  check?: SearchCheck;
  report?: ProgramReport;
  stopped?: boolean;
}

interface Write {
  /** By starter, as the results are. */
  drafts: Record<string, CodeDraft>;
  results: Record<string, { source: string; puzzles?: Puzzle[] | null; outcome: Outcome }>;
  /** The last two grades of different code, the latest first. */
  grades: { source: string; grade: Grade }[];
  job: { starter: string; request: CodeRequest } | null;
  progress: Message | null;
  python: PythonStatus;
}

interface State {
  write: Write;
}
