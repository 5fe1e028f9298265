// The shapes of the pictures that Share makes.

/** From cubic8/bridge/pictures.py. cubic8/render/shapes.py explains its parts. */
interface DescribedScene {
  width: number;
  height: number;
  /** Pixels of the picture for each of the scene's. */
  scale: number;
  desk: string;
  figures: {
    box: [left: number, top: number, width: number, height: number];
    paths: [colour: string, path: string][];
    labels: { colour: string; text: string; x: number; y: number; size: number }[];
  }[];
  frames: { figures: number[]; milliseconds: number }[];
}

/** Frames that can be painted in any order. A still picture has one. */
interface Film {
  width: number;
  height: number;
  /** How long each frame shows. */
  milliseconds: number[];
  /** What it leaves out. */
  note?: Message;
  paint(context: CanvasRenderingContext2D, frame: number): void;
}

/** Long work, as the one who does it sees it. */
interface PictureWork {
  signal: AbortSignal;
  /** From 0 to 1. */
  progressed(part: number): void;
}

/** A picture that Share offers to make. */
interface PictureOffer {
  label: string;
  /** Of the file, which ends in .png or .gif. */
  name: string;
  /** Null while there is nothing to draw yet. */
  film: ((work: PictureWork) => Film | Promise<Film>) | null;
}

/** It is under way until it has a file or a problem. */
interface Picture {
  progress: number;
  note?: Message;
  file?: File;
  problem?: Message;
}

interface Sharing {
  /** A picture that only the part itself can draw. */
  picture?: PictureOffer;
}

interface State {
  picture: Picture | null;
}
