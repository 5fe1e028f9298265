import diagnosis from "./diagnosis.js";

export default {
  ...diagnosis,
  ...JSON.parse("__WRITE_WORDS__"),

  "starter.heuristic": "A heuristic",
  "starter.search": "{method} search",
  "starter.judge": "A judge program",

  "write.starter": "What to write",
  "write.code": "Python code",
  "write.open": "Open",
  "write.download": "Download",
  "write.startOver": "Reset",
  "write.bringBack": "My draft",
  "write.notCode": "{file} was not opened. Choose a Python text file of up to {kilobytes} KB.",
  "write.run": "Run",
  "write.stop": "Stop",
  "write.puzzle": "Puzzle",
  "write.example": "Example puzzle",
  "write.yours": "Puzzle from Solve",
  "write.pack": "Pack of {count} puzzle|Pack of {count} puzzles",
  "write.choosePack": "Choose a pack…",
  "write.onPack":
    "Your code is tried on this pack’s puzzle, as cubic8 grade --pack does.|Your code is tried on this pack’s {count} puzzles, as cubic8 grade --pack does. A* solves the one that is nearest to 19 rolls.",
  "write.keys": "Ctrl+Enter runs. Esc, then Tab, leaves the code.",
  "write.plainKeys": "Ctrl+Enter runs.",
  "write.result": "Result",
  "write.task": "The task, and what you can use",
  "write.stopped": "Stopped",
  "write.outdated": "You have changed the code since this run.",
  "write.printed": "Printed",
  "write.input": "On this input, where the answers are {expected}",
  "write.line": "Line {line}",
  "write.onBoard": "It was given this board.",
  "write.passed": "All {cases} cases were right. That is evidence, not proof.",
  "write.earlier": "Earlier drafts",
  "write.earlierDraft": "{number}: {count} line, ending {ending}|{number}: {count} lines, ending {ending}",
  "write.badEncoding":
    "{file} was not opened, since some of its characters could not be read. Save it as UTF-8.",

  "task.heuristic": "Guess the rolls that are left, and never too many",
  "task.search": "Return a shortest path",
  "task.judge": "Read the judge’s input, and print its answers",

  "how.heuristic":
    "The starter has a flaw. Press Run: your estimates are held against the true distances, and A* solves this puzzle with them. They must suit any target, and not only this one. Mend the flaw, then see how far you can bring the work down.",
  "how.search":
    "search(puzzle) returns the moves, such as “RUU”. Run checks that they are legal and shortest, and says on which puzzles. Then you can watch your own code at work.",
  "how.judge":
    "Each dataset is x and y of the empty cell, then the target’s nine letters, and “0 0” ends the input. Print the fewest rolls, or -1 above 30. Run tests the program, shrinks a failing input and names any mistake that it can show. Paste your own, or find the slip in this one.",

  "name.tops": "The nine letters seen from above",
  "name.poses": "Each cube’s top, front and right",
  "name.gap": "The empty cell, (x, y)",
  "name.moves": "The legal moves, such as “ULR”",
  "name.roll": "The board after a move",
  "name.shows": "Whether it is solved",
  "name.board": "The board at the start",
  "name.target": "The nine letters to show",
  "name.goals": "Every board that shows them",

  "grade.estimate": "Estimate {estimate}",
  "grade.target": "Solved",
  "grade.tryAll": "Try all {total} boards of this puzzle",
  "grade.work": "Boards that A* expands",
  "grade.profile": "Estimates, by true distance from 0 to {farthest}",

  "work.yours": "Yours",
  "work.earlier": "Yours before",

  "profile.truth": "The truth, up to {most}",
  "profile.highest": "Your highest, up to {most}",
  "profile.mean": "Your mean, up to {most}",

  "check.start": "Start",
  "check.shortest": "A shortest path is:",
  "check.hasHeuristic":
    "This code also defines heuristic(board, target). cubic8 grade gives its verdict on that, and reports the search beside it.",
  "check.watch": "Open in Watch",

  "program.pass": "Passed",
  "program.wrong": "Wrong answer",
  "program.crash": "Crash",
  "program.timeout": "Time-out",
  "program.flood": "Flood of output",
  "program.memory": "Out of memory",
  "program.form": "Badly formed output: one whole number a dataset is due",
};
