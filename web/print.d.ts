/** A booklet that Python is making. */
interface BookletWork {
  /** How many of the puzzles are solved, once Python has begun. */
  progress?: { done: number; total: number };
  hasFailed?: boolean;
}

/** What cubic8/bridge/booklet.py returns. */
interface Booklet {
  title: string;
  body: string;
  style: string;
}

interface State {
  booklet?: BookletWork | null;
}
