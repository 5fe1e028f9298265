export default {
  "editor.start": "Empty cell",
  "editor.startCell": "x {x}, y {y}",
  "editor.startCellRolls": "x {x}, y {y}: {count} roll|x {x}, y {y}: {count} rolls",
  "editor.targetNote": "Pick a brush, then paint the target. “?” is any colour.",
  "editor.targetCell": "x {x}, y {y}: {colour}",
  "editor.brush": "Brush",
  "editor.undo": "Undo",
  "editor.redo": "Redo",

  "atlas.title": "Every puzzle, by rolls needed",
  "atlas.harder": "This one is harder than {percent}% of all {total}.",
  "atlas.bar": "Rolls: {rolls}. Puzzles: {count}",
  "atlas.rolls": "Rolls",
  "atlas.puzzles": "Puzzles",
  "atlas.go": "Get a puzzle of {count} roll|Get a puzzle of {count} rolls",
  "atlas.about": "Python solves every contest puzzle, to show where yours stands.",
  "atlas.starts": "From the nine starts, its target takes {least} to {most} rolls.",

  "solve.solve": "Solve",
  "solve.overLimit": "Over {limit}: a judge expects -1.",
  "solve.ways": "{count} shortest solution.|{count} shortest solutions.",
  "solve.otherPath": "Showing another solution, of {count} roll.|Showing another solution, of {count} rolls.",
  "solve.unfinishedPath": "The link’s moves, shown here, miss the target.",
  "solve.take": "Downloads and keys",
  "solve.svg": "Download the steps (SVG)",
  "solve.dataset": "Copy as a judge dataset",
  "solve.ownCubes": "My own cubes…",
  "solve.contest": "Contest puzzle",
  "solve.invitation": "Tap a cube beside the empty cell to roll it. Make the tops show the target.",
  "solve.followArrow": "Roll the cube that has the arrow.",

  "keys.paint": "Type the target, cell by cell",
  "keys.place": "Say how the chosen cube of your tray lies",

  "share.solution": "Copy the solution",

  "player.next": "Roll {step} of {last}: {direction}",

  "welcome.game": "Continue your game",
  "welcome.daily": "Play today’s puzzle",
  "welcome.dailyDone": "Today’s puzzle: done ✓",
};
