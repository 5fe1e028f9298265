// The shapes of the Searches view.

type Geometry = ReturnType<typeof import("./views/searches/watch/tree.js").geometryOf>;

interface SearchOptions {
  limit: number | null;
  split: number;
  backward: "boards" | "colours";
  no_undo: boolean;
  bound: boolean;
  /** Of A* and IDA*. Null follows `bound`. */
  heuristic: string | null;
}

interface Tally {
  expanded: number[];
}

interface SearchResult {
  expanded: number;
  most_held: number;
  forward: Tally;
  backward: Tally;
  seconds: number;
  /** Null if over the limit, and absent until the search has ended. */
  moves?: string | null;
  problem?: Message;
}

/** One method with the options that bear on it. `name` tells such trials apart. */
interface Trial {
  name: string;
  method: string;
  options: Partial<SearchOptions>;
}

type SearchPart = "watch" | "compare" | "write";

interface SearchSettings {
  part: SearchPart;
  watch: WatchSettings;
  /** Those ticked in Compare's list of all methods. Null shows the editorial's steps instead. */
  methods: string[] | null;
  options: SearchOptions;
}

interface Splits {
  goals: number;
  /** For each split, from 0 to the depth of the search. */
  work: { expanded: number; forward: number }[];
}

interface Compare {
  /** The key of the puzzle that the rest is about. */
  puzzle: string;
  /** By the trial's name. */
  results: Record<string, SearchResult>;
  cancelled: string[];
  /** The trial that reported last. */
  latest: string;
  /** Whether the user asked for a run. Only then does it go on behind another view, or past a long wait. */
  isAsked: boolean;
  splits: (Splits & { question: string }) | null;
}

/** A link replaces all of these, so it inherits nothing from the run before it. */
interface WatchSettings {
  /** A textbook search, or "own". */
  method: string;
  step: number;
  /** Where branch and bound begins. Null leaves it to Watch. */
  ceiling: number | null;
  /** Whether each method takes a puzzle that suits it, in place of the page's. */
  onExample: boolean;
  /** Null until a link or the user has decided. */
  playing: boolean | null;
  /** The node that the user chose to look at, in place of the current one. */
  chosen: number | null;
  /** Times the size that Watch would choose; 0 fits the whole tree. */
  zoom: number;
}

/** A board of a search's tree. Node 0 is the start, and a parent comes before its children. */
interface TreeNode {
  parent: number | null;
  move: string;
  board: Board;
  depth: number;
  /** Whether its root is a board that shows the target. */
  backward: boolean;
}

interface SearchStep {
  kind:
    | ("start" | "goals" | "expand" | "found" | "meet")
    | ("reach" | "again") // a roll of the user's search gives a new board, or one reached before
    | ("add" | "seen" | "cut") // what a textbook search does with the board that it rolled
    | "returned" // its node is where the answer leads, if that shows the target
    | ("lower" | "pass" | "unobserved" | "full"); // these concern no node
  node?: number;
  /** The equal board that was reached before. */
  twin?: number;
  /** The line of the source that decides the step, and all that ran for it. From 1. */
  line: number;
  lines: number[];
  estimate?: number;
  ceiling?: number;
  /** The size of a textbook search's frontier after this step, if it keeps one. */
  frontier?: number;
  /** In the user's search, and only there: the boards that are reached and not expanded. */
  waiting?: number;
  /** Of goals. */
  count?: number;
  answer?: string;
}

/** A real run of a search, from cubic8/bridge/recorder/. */
interface Recording {
  source: string;
  puzzle: Puzzle;
  nodes: TreeNode[];
  steps: SearchStep[];
}

/** A recording, and how far it is shown. */
interface WatchedRun {
  recording: Recording;
  moment: import("./model/recording.js").Moment;
  /** The user's choice, if that board is on show. */
  chosen: number | null;
}

interface Watch {
  recorded: { question: string; recording: Recording } | null;
  speed: number;
}

interface State {
  watch: Watch;
  /** The user's own search, once Write has recorded one. */
  ownRecording?: Recording;
  compare: Compare;
}
