// The shapes that the page's modules share. Those from Python are made in cubic8/bridge/.

type Language = "en" | "zh" | "ja";
type View = typeof import("./model/constants.js").VIEWS[number];
type Child = import("./ui/dom.js").Child;
type Props = import("./ui/dom.js").Props;
type Fields = ReturnType<typeof import("./model/link-fields.js").readFields>;
/** By their names in storage. */
type Records = Record<string, import("./model/saved.js").Unchecked>;
type Travel = <T>(edits: Edits<T>, now: T) => { snapshot: T; edits: Edits<T> } | null;

/** Something to tell the user: a key of the locales, and the values that fill it in. */
interface Message {
  key: string;
  values?: Record<string, string | number | Message>;
}

interface FileReport {
  isRefused?: boolean;
  messages: Message[];
}

interface Puzzle {
  start: [x: number, y: number];
  target: string;
  /** Absent for the contest's. */
  cube?: string;
  /** Eight, with commas. Absent if every cube lies as it does at the start. */
  poses?: string;
}

/** A puzzle that is being entered. Its tray may have unknown cells, and either grid any number of gaps. */
interface PuzzleDraft {
  cube: string;
  tray: Board;
  target: string;
}

/** Nine cells in reading order. A cube is its top, front and right colours, such as "WRB". */
type Board = string[];

interface Cube {
  colours: string;
  start: string;
  /** The pose after each move, by the pose before. */
  rolls: Record<string, Record<string, string>>;
  faces: Record<string, string>;
}

/** Moves, the boards before and after each, and the one on show. */
interface Timeline {
  moves: string;
  boards: Board[];
  step: number;
  board: Board;
}

/** One cube's stops: the roll that brought it to a cell, or 0 at the start, and what it shows there. */
type Route = [roll: number, cell: number, colour: string][];

/** A shortest way from a board to the target, and the route along it of the cube that rolls first. */
interface Hint {
  moves: string;
  route: Route | null;
}

/** The numbers of the rolls that followed a hint, and of those that Finish made. */
interface Help {
  hinted: number[];
  finished: number[];
  /** The rolls left were shown where they begin hidden. */
  counted: boolean;
}

interface Game extends Help {
  moves: string;
  step: number;
  /** A link to the pack or the day in which it was last played, while it is unfinished. Otherwise empty. */
  origin: string;
  /** The games that this one replaced, which have none of their own. */
  earlier: Game[];
}

/** A puzzle that only Python can make. */
type PuzzleChoice =
  | { kind: "random"; difficulty?: string; rolls?: number; symmetric?: boolean }
  | { kind: "daily"; date: string; isOnShow: boolean; askedOn: string };

/** A puzzle of a pack. Its title may be empty. */
interface Level {
  number: number;
  /** Only the game's own levels have one, and their title is the key of a string. */
  chapter?: string;
  title: string;
  key: string;
  puzzle: Puzzle;
}

interface Pack {
  /** The pack as a link holds it. */
  field: string;
  title: string;
  /** More than there are levels, if its link was cut short. */
  count: number;
  levels: Level[];
}

interface PackContent {
  title: string;
  levels: Pick<Level, "title" | "puzzle">[];
}

/** A puzzle, any draft over it, and a place along some moves. A snapshot is one of these as text. */
interface Setting {
  puzzle: Puzzle;
  /** An incomplete entry, which is shown in place of the puzzle. */
  draft: PuzzleDraft | null;
  /** Moves to show in place of the solver's, from a link or a search. */
  path: string | null;
  step: number;
}

/** Snapshots, for Undo and Redo. */
interface Edits<Snapshot = string> {
  before: Snapshot[];
  after: Snapshot[];
}

/** A person's own tray, its target, and their place on the way home. */
interface Toy extends Setting {
  solution: string | null;
  /** What is on show: the guide, the tray or the target to edit, or the cell of the tray that was tapped. */
  mode: "guide" | "tray" | "target" | number;
}

interface Saved {
  /** By puzzle: the fewest rolls of an unaided win, of a helped one, and of any solution. */
  best: Record<string, number>;
  helped: Record<string, number>;
  fewest: Record<string, number>;
  /** By date: the rolls in which its puzzle, opened on that day, was won. */
  days: Record<string, number>;
  /** By date: the key of its puzzle, if that was opened on that day. */
  dailies: Record<string, string>;
  /** The dates that do not break a streak. model/migration.js says why. */
  excused: Record<string, number>;
  games: Record<string, Game>;
  /** By kind of cube: a snapshot of the toy as it was left. */
  trays: Record<string, string>;
  trayEdits: Edits;
  /** Whether Play shows the rolls left, where they do not begin hidden. */
  showLeft: boolean;
  /** The language last chosen with the switch. */
  lang: Language | null;
}

interface PythonRequest {
  op: string;
  args: Record<string, unknown>;
}

/** Something that the page needs from Python whenever `when` gives a request. */
interface Need {
  when(state: State): PythonRequest | null | false | "";
  // biome-ignore lint/suspicious/noExplicitAny: JSON from Python
  done(state: State, result: any, args: any): State;
  failed?(state: State, why: Message): State;
  // biome-ignore lint/suspicious/noExplicitAny: JSON from Python
  progressed?(state: State, progress: any): State;
  delay?: number;
}

type Keymap = Record<string, (state: State) => State>;

/** What a view does with a move that was made by hand, legal or not. */
type Roll = (state: State, move: string) => State;

interface Sharing {
  links: { label: string; changes?: Partial<Link>; address?: string }[];
  note?: string;
  /** What goes with the link that has been copied. */
  about?: (link: string) => Child[];
}

/** The exports of a view, or of a piece of one that loads when it is first shown. views/route/ has its own. */
interface Part {
  draw(state: State): Child | Child[];
  drawEmbedded?: Part["draw"];
  /** Runs once, before anything else of the part: adds its state, and starts its effects. */
  start?(): void;
  /** The parts that it draws inside itself in this state. */
  inner?(state: State): string[];
  /** A part to load as soon as this view is drawn, since the first tap may open it. */
  leadsTo?: string;
  needs?: Need[];
  keys?: Keymap | ((state: State) => Keymap);
  share?(state: State): Sharing | undefined;
}

type PythonStatus =
  { phase: "loading"; progress: number } | { phase: "ready" } | { phase: "failed"; why: Message };

/** Degrees: `turn` about the upright axis, `tilt` away from looking straight down. */
interface Camera {
  turn: number;
  tilt: number;
}

/** What an address says. Anything absent from it has its default. */
interface Link {
  pack: Pack | null;
  levelNumber: number | null;
  puzzle: Puzzle;
  draft: PuzzleDraft | null;
  view: View;
  moves: string;
  step: number | null;
  help: Help;
  day: string | null;
  lang: Language | null;
  embed: boolean;
  searches: SearchSettings;
  /** Only a link to Write has one. */
  assignment: Assignment | null;
}

/** What Write is set to. With neither a pack nor a puzzle, the code is tried on the usual ones. */
interface Assignment {
  /** The name of one of Write's own starters, which says what is asked. */
  starter: string;
  pack: Pack | null;
  puzzle: Puzzle | null;
  /** The code to start from, in place of the starter's. It makes the assignment a handout. */
  code: string | null;
}

interface OpenedLink {
  link: Link;
  alerts: Message[];
  /** False if the link's puzzle is only the default. */
  namesPuzzle: boolean;
}

/** What an entry of the history holds beside its address. */
interface Memory {
  game: Game | null;
}

interface CoreState extends Setting {
  /** A reducer adds one to begin a new entry in the browser's history. */
  entry: number;
  /** Whether the present entry was begun for a run of edits. */
  isEditing: boolean;
  /** The bare address has been opened, and nothing done yet. */
  isWelcome: boolean;
  view: View;
  lang: Language | null;
  embed: boolean;
  python: PythonStatus;
  alerts: Message[];
  toast: Message | null;
  /** What was last copied, while the share sheet is open. */
  sheet: { text: string; isRefused: boolean } | null;
  assignment: Assignment;
  /** The part that is open over the view. */
  dialog: "guide" | "backup" | "pack" | null;
  /** What came of the last file of progress that was loaded. */
  backupReport: FileReport | null;

  /** The pack that is being played, in place of the game's own levels. */
  pack: Pack | null;
  /** The level that was chosen last, which tells a repeated puzzle's places apart. */
  levelNumber: number | null;
  edits: Edits;
  nextPuzzle: PuzzleChoice | null;
  /** The date, if this is a puzzle of the day. */
  day: string | null;

  /** Python's moves, once it has answered. */
  solution: string | null;
  /** By board. */
  hints: Record<string, Hint>;
  /** By puzzle: its fewest rolls, and how many solutions are as short. */
  counts: Record<string, { rolls: number; solutions: number }>;
  /** How many contest puzzles take each number of rolls. */
  histogram: number[] | null;
  /** Whether Solve shows the moves. */
  showsAnswer: boolean;
  /** The cube that Solve follows, by its cell at a step of these moves, and Python's routes for them. */
  followed: { moves: string; cell: number; step: number; routes: Route[] | null } | null;
  playing: boolean;
  speed: number;
  camera: Camera;
  /** What a tap paints a target with, and the cell that a typed letter fills. */
  brush: string;
  cursor: number;

  toy: Toy;
  game: Game;
  /** Someone else's game, which Play shows in place of the player's own. */
  replay: Game | null;
  /** The help that the player asked for on the present board. */
  asked: "hint" | "finish" | null;
  saved: Saved;
  storageFault: "blocked" | "full" | null;
  /** The alert that says so has been closed. */
  knowsStorageFault: boolean;
  searches: SearchSettings;
}

/** A view adds its own state when it loads, and only that view reads it. */
interface State extends CoreState {}
