import loading from "./loading.js";

export default {
  ...loading,
  ...JSON.parse("__ERROR_WORDS__"),

  "app.name": "Cubic Eight",
  "app.title": "Cubic Eight-Puzzle solver (UVa 1604)",
  "app.about":
    "The Cubic Eight-Puzzle is problem C of ICPC Asia 2006, Yokohama (UVa 1604, POJ 3131, AOJ 1268). Everything runs in your browser. Chinese and Japanese are model-translated.",
  "app.notices": "Licences",
  "app.language": "Language",
  "app.close": "Close",
  "app.retry": "Retry",
  "app.unloaded": "This part of the page could not be downloaded. Check your connection.",
  "app.cannotStore":
    "This browser’s storage is blocked or full, so what you make lasts only until this tab closes.",
  "app.fullPage": "Open in Cubic Eight ↗",
  "app.guide": "Rules and guide",
  "app.backup": "Save or load progress",

  "view.solve": "Solve",
  "view.play": "Play",
  "view.searches": "Searches",
  "view.judge": "Judge",

  "share.share": "Share",
  "share.copied": "Link copied",
  "share.challenge": "Copy the puzzle as a challenge",
  "share.game": "Copy the game so far",
  "share.pack": "Make a pack of puzzles…",
  "share.copyRefused": "The browser refused to copy. Copy this by hand:",
  "share.link": "Copy the link",
  "share.onClipboard": "On your clipboard:",
  "share.resultCopied": "Result copied",
  "share.datasetCopied": "Dataset copied",

  "link.start":
    "The link’s start is “{text}”, but must be x,y with both from 1 to 3. The example’s start is used in its place.",
  "link.target":
    "The link’s target is “{text}”, but must be nine letters: eight colours, such as W, R and B, and one E. The example’s target is used in its place.",
  "link.missing": "The link has no {name}: it may have been cut short. The example’s is used in its place.",
  "link.value": "The link’s {name} is “{text}”, and was ignored. Expected: {expected}.",
  "link.step": "The link asks for step {step}, but the last step is {last}.",
  "link.tooManyMoves":
    "The link has {count} moves, and the most is {most}. The puzzle was opened without them.",
  "link.movesKept": "The link’s first move was kept.|The link’s first {count} moves were kept.",
  "link.movesDropped": "The puzzle was opened without the link’s moves.",
  "link.targetDropped": "The example’s target is used in its place.",
  "link.posesDropped": "The puzzle was opened without the link’s poses.",
  "link.noPack":
    "The pack’s link is cut short or damaged, and none of its puzzles is whole. Ask for the whole link, or for the pack’s file.",
  "link.packCut":
    "The pack’s link is cut short or damaged. Only the first of its {all} puzzles is here.|The pack’s link is cut short or damaged. Only the first {count} of its {all} puzzles are here.",
  "link.code": "The link’s code is damaged or cut short, and was not opened. Ask for the whole link.",

  "colour.W": "white",
  "colour.R": "red",
  "colour.B": "blue",
  "colour.E": "empty",
  "colour.M": "mark up",
  "colour.O": "mark down",
  "colour.P": "mark to a side",
  "colour.X": "any colour",

  "move.U": "up",
  "move.D": "down",
  "move.L": "left",
  "move.R": "right",

  "board.name": "Board",
  "board.now": "The board from above, row by row: {tops}",
  "board.targetTops": "Target, row by row: {tops}",
  "board.start": "Start with x {x}, y {y} empty",
  "board.solved": "Solved ✓",
  "board.top": "Top view",
  "board.target": "Target",
  "board.fullScreen": "Full screen",

  "player.play": "Play",
  "player.pause": "Pause",
  "player.first": "First step",
  "player.back": "Step back",
  "player.forward": "Step forward",
  "player.last": "Last step",
  "player.position": "Step",
  "player.speed": "Speed",
  "player.moves": "Moves",
  "player.roll": "Roll {step}: {direction}",

  "keys.title": "Keyboard",
  "keys.space": "Space",
  "keys.play": "Play or pause",
  "keys.step": "Step back or forward",
  "keys.ends": "First or last step",
  "keys.roll": "Roll a cube that way",
  "keys.turn": "Turn the view",

  "solve.puzzle": "Puzzle",
  "solve.fewest": "roll, the fewest possible|rolls, the fewest possible",
  "solve.already": "The start already shows the target.",
  "solve.examples": "Examples",
  "solve.random": "Random",
  "solve.depth": "Searching, {depth} rolls deep…",
  "solve.awaited": "{status} Counts and hints will follow.",
  "solve.exactly": "Exact rolls",
  "solve.isHelp": "Seeing the solution counts as help with this puzzle today.",

  "example.first": "First steps",
  "example.white": "All white",
  "example.cross": "Red cross",
  "example.flag": "Tricolour",
  "example.ring": "Red ring",
  "example.limit": "At the limit",
  "example.over": "One too many",
  "example.hardest": "The hardest",
  "example.harris": "Harris’s problem",
  "example.toy": "A scrambled toy",

  "difficulty.easy": "Easy",
  "difficulty.medium": "Medium",
  "difficulty.hard": "Hard",
  "difficulty.expert": "Expert",

  "chart.asTable": "Show as a table",

  "game.tooManyMoves": "A game holds at most {most} moves. Undo some, or restart.",

  "replay.notYours": "This is someone else’s game. Press “Try it yourself”.",

  "draft.unknown":
    "{count} cell of your tray is still to enter.|{count} cells of your tray are still to enter.",
  "draft.trayGaps": "Your tray has {count} empty cells, but needs just one. Tap one, and give it a cube.",
  "draft.noTrayGap": "Your tray has no empty cell. Tap the one that is, and choose Empty.",
  "draft.targetGaps": "The target has {count} empty cells. Paint all but one with a colour.",
  "draft.noTargetGap": "The target has no empty cell. Paint one with E.",
};
