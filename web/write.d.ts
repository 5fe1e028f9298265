// The shapes of the Write part. Those from Python are made in cubic8/bridge/student/.

type CodeKind = "heuristic" | "search" | "both" | "judge";

interface CodeDraft {
  /** Of a starter's draft, only the starter counts. */
  assignment: Assignment;
  text: string;
  /** The texts that Reset or an opened file replaced, the latest first. */
  earlier: string[];
  /** The code of the handout that release 1.2 opened in this draft. */
  handout?: string;
}

/** By the name of a starter, or the link of a handout. */
type Drafts = Record<string, CodeDraft>;

interface CodeRequest {
  kind: CodeKind;
  source: string;
  /** A handout's code. */
  starter?: string | null;
  /** The one that is recorded for Watch. */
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
}

interface SearchCheck {
  /** The verdict, what it rests on, and what it covers. */
  verdicts: [Message, Message, Message];
  failure: { puzzle: Puzzle; moves: string } | null;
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

/** A top-level statement that failed, and was left out. */
interface PassedOver {
  line: number;
  text: string;
  why: Message;
}

interface Outcome {
  /** Of a judge program, or of the worker itself. */
  fault?: CodeFault | null;
  faults?: { heuristic?: CodeFault; search?: CodeFault };
  /** As `cubic8 grade` words it, if one was established. */
  verdict?: string | null;
  /** The functions that are still the handout's own. */
  untouched?: CodeKind[];
  passedOver?: PassedOver[];
  printed?: string;
  grade?: Grade;
  check?: SearchCheck;
  report?: ProgramReport;
  /** Where the code was when the user stopped it. */
  stoppedAt?: CodeFault["lines"];
}

interface CodeResult {
  source: string;
  outcome: Outcome;
  /** The last two grades of different code, the latest first. */
  grades: { source: string; grade: Grade }[];
}

interface CodeProgress extends Message {
  printed?: string;
  lines?: CodeFault["lines"];
}

interface Write {
  drafts: Drafts;
  /** By the link of the assignment. */
  results: Record<string, CodeResult>;
  job: { link: string; request: CodeRequest } | null;
  progress: CodeProgress | null;
  python: PythonStatus;
}

interface State {
  write: Write;
}
