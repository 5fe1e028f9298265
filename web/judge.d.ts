// The Judge view's shapes. Those from Python are made in cubic8/bridge/judge.py.

/** The two texts that the user edits: a judge input, and their program's output. */
type Box = "input" | "output";
type JudgeTexts = Record<Box, string>;

/** What Python made of a text, with the first problem in its form. */
interface Reading {
  problem: Message | null;
}

interface Judged extends Reading {
  /** Eleven characters a dataset: x, y and the target. */
  datasets: string;
  rolls: number[];
  expected: string;
  notes: Message[];
}

interface Comparison extends Reading {
  /** As `cubic8 check` names it. */
  verdict: "pass" | "wrong" | "output_form" | "output_missing" | "output_extra" | "output_not_number";
  /** The numbers that could be paired with the first datasets, even in badly formed output. */
  answers: number[];
  wrong: number[];
  diagnosis: Diagnosis | null;
}

/** Why a program's answers are wrong. */
interface Diagnosis {
  /** The codes of those that were shown. */
  mistakes: string[];
  findings: Message[];
  /** The easiest mismatch, with a shortest solution. */
  failing: { dataset: string; expected: number; printed: number; moves: string };
}

/** The fields beside Generate, as typed. `depth` is "", or "fewest-most" with an optional most. */
type GenerateOptions = Record<"count" | "depth" | "seed", string>;

interface OpenedFile {
  name: string;
  base64: string;
}

interface JudgeState {
  texts: JudgeTexts;
  edits: Edits<JudgeTexts>;
  options: GenerateOptions;
  /** What is about to replace a text, once Python has made or read it. */
  generating: GenerateOptions | null;
  files: Record<Box, OpenedFile | null>;
  /** Why a file or a paste left the text as it was. */
  refusal: Message[] | null;
  judged: Judged | null;
  comparison: Comparison | null;
  page: number;
  onlyWrong: boolean;
}

interface State {
  judge: JudgeState;
}
