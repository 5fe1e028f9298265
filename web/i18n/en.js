export default {
  // The build writes in the sentences that Python has too.
  ...JSON.parse("__WORDS__"),

  // Every view
  "app.name": "Cubic Eight",
  "app.title": "Cubic Eight-Puzzle solver (UVa 1604)",
  "app.about":
    "The Cubic Eight-Puzzle is problem C of ICPC Asia 2006, Yokohama (UVa 1604, POJ 3131, AOJ 1268). Everything runs in your browser. Chinese and Japanese are model-translated.",
  "app.notices": "Licences",
  "app.language": "Language",
  "app.close": "Close",
  "app.cancel": "Cancel",
  "app.open": "Open",
  "app.save": "Save",
  "app.retry": "Retry",
  "app.fullPage": "Open in Cubic Eight ↗",
  "app.guide": "Rules and guide",
  "app.backup": "Save or load progress",
  "storage.blocked":
    "This browser’s storage is blocked, so a reload loses your results, packs and code. “Save or load progress” puts them in a file.",
  "storage.full":
    "This browser’s storage is full, so a reload loses your latest changes. “Save or load progress” puts them in a file.",

  "view.solve": "Solve",
  "view.toy": "My own cubes",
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
  "board.rolls": "Rolls",
  "board.rollCount": "{count} roll|{count} rolls",
  "board.fullScreen": "Full screen",

  "player.play": "Play",
  "player.pause": "Pause",
  "player.back": "Step back",
  "player.forward": "Step forward",
  "player.position": "Step",
  "player.speed": "Speed",
  "player.moves": "Moves",
  "player.roll": "Roll {step}: {direction}",
  "route.follow": "Follow a cube",
  "route.next": "Next cube",
  "route.stopFollowing": "Stop following",
  "route.summary":
    "This cube makes {count} roll, and ends showing {colour}.|This cube makes {count} rolls, and ends showing {colour}.",
  "route.still": "This cube never rolls.",
  "route.hint":
    "On a shortest path it makes {count} roll, and ends showing {colour}.|On a shortest path it makes {count} rolls, and ends showing {colour}.",
  "route.start": "From x {x}, y {y}: {colour}.",
  "route.stop": "Roll {roll}, {direction} to x {x}, y {y}: {colour}.",
  "route.listed": "{name}. The followed cube shows {colour}",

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
  "solve.awaited": "{status} Counts and hints will follow.",
  "solve.exactly": "Exact rolls",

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
  "game.tooManyGames":
    "This browser keeps the games of {most} puzzles, so the oldest game has made way for this one. All results stay.",

  "replay.notYours": "This is someone else’s game. Press “Try it yourself”.",

  "draft.unknown":
    "{count} cell of your tray is still to enter.|{count} cells of your tray are still to enter.",
  "draft.trayGaps": "Your tray has {count} empty cells, but needs just one. Tap one, and give it a cube.",
  "draft.noTrayGap": "Your tray has no empty cell. Tap the one that is, and choose Empty.",
  "draft.targetGaps": "The target has {count} empty cells. Paint all but one with a colour.",
  "draft.noTargetGap": "The target has no empty cell. Paint one with E.",

  // Loading Python
  "python.loading": "Loading Python… {percent}%",
  "python.starting": "Starting Python…",
  "python.working": "Working…",
  "python.stopped": "Python is not running.",

  "failure.missing":
    "The solver’s file {file} could not be downloaded. Check your connection. If the site was just updated, reload the page.",
  "failure.cutShort": "The download of {file} was cut short. Check your connection.",
  "failure.damagedFile": "The solver’s file {file} arrived damaged.",
  "failure.wasmType": "The server sent {file} with the wrong MIME type. It must be application/wasm.",
  "failure.script":
    "The solver’s script {file} could not be loaded. Check your connection, and that the server sends it as text/javascript.",
  "failure.damaged":
    "Python could not start. One of its files is damaged, or this browser is too old to run it.",
  "failure.noWebAssembly": "WebAssembly is switched off, so there is no solver. You can still play.",
  "failure.worker": "This browser did not let the solver start. It needs web workers and WebAssembly.",
  "failure.stalled": "Loading Python has stalled. Check your connection.",
  "failure.crashed": "The solver stopped unexpectedly. Your puzzle is safe.",
  "failure.stack":
    "The code filled the browser’s own stack, which stops Python. Recursion through functools.cache or a built-in does that at a depth of about 400, even if it has an end. Use a loop or a plain dict, or run it outside the browser.",

  // Solve
  "editor.start": "Empty cell",
  "editor.startCell": "x {x}, y {y}",
  "editor.targetNote": "Pick a brush, then paint the target. “?” is any colour.",
  "editor.targetCell": "x {x}, y {y}: {colour}",
  "editor.brush": "Brush",
  "editor.undo": "Undo",
  "editor.redo": "Redo",

  "atlas.title": "Every puzzle, by rolls needed",
  "atlas.harder": "This one is harder than {percent}% of all {total}.",
  "atlas.bar": "Rolls: {rolls}. Puzzles: {count}",
  "atlas.puzzles": "Puzzles",
  "atlas.get": "Get a puzzle",
  "atlas.about": "Python solves every contest puzzle, to show where yours stands.",

  "solve.solve": "Solve",
  "solve.overLimit": "Over {limit}: a judge expects -1.",
  "solve.ways": "{count} shortest solution.|{count} shortest solutions.",
  "solve.otherPath": "Showing another solution, of {count} roll.|Showing another solution, of {count} rolls.",
  "solve.unfinishedPath": "The link’s moves, shown here, miss the target.",
  "solve.take": "Downloads and keys",
  "solve.svg": "Download the steps (SVG)",
  "solve.dataset": "Copy as a judge dataset",
  "solve.ownCubes": "My own cubes…",
  "solve.toToy": "Follow this on my own cubes",
  "solve.contest": "Contest puzzle",
  "solve.invitation": "Tap a cube beside the empty cell to roll it. Make the tops show the target.",

  "keys.paint": "Type the target, cell by cell",

  "share.solution": "Copy the solution",

  "player.next": "Roll {step} of {last}: {direction}",

  "welcome.game": "Continue your game",
  "welcome.daily": "Today’s puzzle",
  "welcome.dailyDone": "Today’s puzzle ✓",

  // Entering a toy
  "cubes.kind": "Kind of cube",
  "cubes.tray": "Your tray",
  "cubes.whereIsMark": "Cell {number} of 9: where is the mark?",
  "cubes.topAndFront": "Cell {number} of 9: its top and front colours?",
  "cubes.markAt": "Mark: {place}",
  "cubes.lying": "{top} top, {front} front",
  "cubes.empty": "Empty",
  "cubes.scramble": "New scramble",
  "cubes.front": "Front: this side faces you",
  "cubes.begin": "Show the way home",
  "cubes.goOn": "Go on from here",
  "cubes.lastMove": "The link’s moves end here",
  "cubes.compare": "Compare with your toy. Tap a cube to mend it.",
  "cubes.changeTarget": "Change the target",
  "cubes.dice": "Six-colour cubes or dice? Treat the face that you want on top as the mark.",
  "cubes.unknown": "not entered",
  "cubes.clear": "Clear the tray",
  "cubes.edit": "Edit the tray",
  "cubes.slipped":
    "Roll the cube that has the arrow, then press the large button. If your toy no longer matches, tap a cube to mend it.",

  "kind.marked": "One marked face",
  "kind.contest": "Three colours",

  "place.top": "Top",
  "place.bottom": "Under",
  "place.front": "Front",
  "place.back": "Back",
  "place.left": "Left",
  "place.right": "Right",

  // Play
  "play.made": "roll made|rolls made",
  "play.fewest": "fewest",
  "play.left": "left",
  "play.showLeft": "Show the rolls left",
  "play.uncover": "Show the rolls left. This costs the third star.",
  "play.leftCovered": "left (−★)",
  "play.roll": "Roll {direction}",
  "play.restart": "Restart",
  "play.hint": "Hint",
  "play.finish": "Finish",
  "play.hintText": "Roll the ringed cube {direction}.",
  "play.won": "Solved in {count} roll!|Solved in {count} rolls!",
  "play.finished": "Finished for you, in {count} roll|Finished for you, in {count} rolls",
  "play.wonWithSolver":
    "Solved with the solver’s help, in {count} roll|Solved with the solver’s help, in {count} rolls",
  "play.perfect": "There is no shorter way.",
  "play.detour": "{extra} more than the fewest. Roll {roll} was the first to go astray.",
  "play.revisit": "Take a hint at roll {roll}",
  "play.best": "Your best: {count} roll|Your best: {count} rolls",
  "play.lesson": "Lesson {number}",
  "play.next": "Next",
  "play.more": "More options",
  "play.daily": "Puzzle of the day",
  "play.resume": "Back to your earlier game",
  "play.howOpen": "Roll cubes until the tops match the target. Any colour will do for “?”.",
  "play.howMarked": "Each cube has one mark. In the target, ● is mark up and ○ is mark down.",
  "play.challenge": "Challenge",
  "play.levels": "Levels",
  "play.level": "Level {number}: {name}",
  "play.letter": "Letter {name}",
  "play.toLevels": "Play the levels",
  "play.last": "That was the last level.",
  "play.pack": "Pack",
  "play.place": "{number} of {count}",
  "play.untitled": "Puzzle {number}",
  "play.lastOfPack": "That was the pack’s last puzzle.",
  "play.copyPack": "Copy the pack’s link",
  "play.stars": "{count} star of 3|{count} stars of 3",
  "play.starsTotal":
    "★ {total} of {most}. One for a win, two for the fewest rolls, three for that with no hint and no peek at the rolls left.",
  "play.withHints": "You took {count} hint.|You took {count} hints.",
  "play.withCount": "You uncovered the rolls left.",
  "play.noStars": "Roll it yourself to earn stars.",
  "play.starsAwaited": "{status} Stars will follow.",
  "play.tryYourself": "Try it yourself",
  "play.random": "A random puzzle",

  "lesson.sideways": "Tap a cube to roll it into the empty cell. The side that it leaves behind comes up.",
  "lesson.forward": "The edges of each top show its sides. Bring a red side up.",
  "lesson.follow": "Each roll leaves a new empty cell behind. Use it for the next cube.",
  "lesson.twice": "Go once round a square of four cells. One cube rolls twice.",
  "lesson.column": "Work backward: which cube must have rolled last?",
  "lesson.whiteAgain": "Two rolls along the same line bring white back to the top.",
  "lesson.circle": "Keep circling one square, and watch the colours come round.",
  "lesson.restore": "Move the empty cell to the centre, and leave every top white.",
  "teach.routeToRed":
    "The route decides the colour: {first} then {second} turns that first cube red, and {second} then {first} blue.",
  "teach.routeToBlue":
    "The route decides the colour: {first} then {second} turns that first cube blue, and {second} then {first} red.",
  "teach.lap": "A lap round a square changes three cubes, and leaves the other five alone.",
  "teach.matching": "A matching cube often has to move: seven match now, yet some of them must roll.",

  "daily.title": "Daily: {date}",
  "daily.done": "done ✓",
  "daily.open": "to play",
  "daily.streak": "{count}-day streak",
  "daily.share": "Share the result",
  "daily.result": "Cubic Eight {date}: {count} rolls",
  "daily.next": "Next in {hours} h {minutes} min",

  "chapter.lessons": "Learn to roll",
  "chapter.open": "Any colour will do",
  "chapter.letters": "Letters",
  "chapter.flags": "Flags",
  "chapter.scrambles": "Scrambled trays",
  "chapter.upsideDown": "Upside down",

  "level.poles": "Poles",
  "level.diagonal": "Diagonal",
  "level.arrow": "Arrow",
  "level.corner": "Corner",
  "level.corners": "Corners",
  "level.stripe": "Stripe",
  "level.pillars": "Pillars",
  "level.diamond": "Diamond",
  "level.canton": "Canton",
  "level.sash": "Sash",
  "level.tricolour": "Tricolour",
  "level.stripes": "Stripes",
  "level.cross": "Cross",
  "level.saltire": "Saltire",
  "level.sun": "Sun",
  "level.ring": "Ring",
  "level.home": "Home",
  "level.harris": "Harris’s problem",

  "replay.title": "Someone else’s game",
  "replay.solved":
    "A replay from a link. It reaches the target in {count} roll.|A replay from a link. It reaches the target in {count} rolls.",
  "replay.finished":
    "A replay from a link. It reaches the target in {count} roll, with the solver’s help.|A replay from a link. It reaches the target in {count} rolls, with the solver’s help.",
  "replay.unfinished":
    "A replay from a link. It stops after {count} roll, short of the target.|A replay from a link. It stops after {count} rolls, short of the target.",
  "replay.made": "of {count} roll|of {count} rolls",

  "keys.toStart": "Go to the start",

  // The rules and the guide
  "guide.rules":
    "Eight cubes stand on a tray with one empty cell. Roll a neighbouring cube into the empty cell, again and again, until the tops show the target. In the contest puzzle every cube starts white on top, red to the front and back, and blue to the left and right.",
  "guide.roll": "Rolled {direction}, it shows {colour}.",
  "guide.edges":
    "The edges of a cube’s top show the colours of its sides. A roll brings up the side that it leaves behind. Drag beside the cubes to turn the tray.",

  "guideTitle.solve": "Solve a puzzle",
  "guideTitle.play": "Play",
  "guideTitle.cubes": "Solve your own toy",
  "guideTitle.searches": "Learn about search",
  "guideTitle.judge": "Find a wrong answer",

  "guideText.solve":
    "Choose the empty cell, paint the target, and press Solve to watch the shortest solution. Share copies a link to it, or to the bare challenge.",
  "guideText.play":
    "Tap or swipe a cube, or use the arrow keys. A win in which you made every roll earns one star, and the fewest rolls earn two. The third is for a game in which you also took no hint and did not uncover the rolls left. Restart begins a new game.",
  "guideText.cubes":
    "Under Solve, choose “My own cubes” and the kind of cube. Say how each one lies, from the back left, and then follow the large arrow one roll at a time.",
  "guideText.searches":
    "Under Searches, watch five textbook searches step by step, compare their work, and write a heuristic or a search of your own in Python.",
  "guideText.judge":
    "Under Judge, generate input for UVa 1604, run your program on it, and paste its output to see a failing case and, where that can be shown, the mistake.",

  // Saving and loading progress
  "backup.about":
    "Your stars, streak, games, trays, packs, code drafts and Judge texts are kept in this browser alone, and Safari deletes them after a week without a visit. One file holds them all.",
  "backup.save": "Save to a file",
  "backup.load": "Load a file",
  "backup.merges": "Loading adds to what is here, and never lowers a result.",
  "backup.loaded": "The file was merged. Puzzles won: {won}. Dailies: {days}. Games: {games}.",
  "backup.gamesDropped":
    "This browser is at its limit, so {count} game was left out. All results were taken.|This browser is at its limit, so {count} games were left out. All results were taken.",
  "backup.trayInUndo":
    "This browser’s own tray was kept. For the file’s, open “My own cubes”, edit the tray, and press Undo.",
  "backup.judgeKept":
    "The Judge view’s texts here were kept. To take the file’s, clear both boxes and load it again.",
  "backup.refused": "{file} was not loaded, and nothing has changed.",
  "backup.notOurs": "It is cut short, or is not a file that “Save to a file” made. Save it again.",
  "backup.later": "A later version of this page saved it. Reload the page while online.",
  "backup.tooLarge": "It is larger than {mebibytes} MiB, which no saved progress is.",

  // Pictures
  "pictures.embed": "Copy the embed code",
  "pictures.embedCopied": "Embed code copied",
  "pictures.puzzle": "Picture of the puzzle",
  "pictures.solution": "GIF of the solution",
  "pictures.moves": "GIF of these rolls",
  "pictures.game": "GIF of the game",
  "pictures.making": "Drawing…",
  "pictures.ready": "Ready, {kilobytes} kB.",
  "pictures.someBoards": "So long a game is shortened: the GIF shows {frames} of its {boards} boards.",
  "pictures.send": "Send…",
  "pictures.saveAgain": "Save again",
  "pictures.noEncoder":
    "This copy of the site was built without its GIF encoder, gifenc. The command cubic8 solve --gif makes a GIF of a solution.",
  "pictures.failed": "The picture could not be made. Check your connection, reload the page and try again.",

  // The pack editor
  "pack.heading": "Your pack",
  "pack.title": "The pack’s title",
  "pack.titleOf": "Title of puzzle {number}",
  "pack.giveTitle": "Give it a title",
  "pack.untitled": "Untitled",
  "pack.add": "Add",
  "pack.another": "To add a puzzle, set it in Solve or Play, and come back through Share.",
  "pack.draft": "The puzzle in Solve is not complete yet, so it cannot be added.",
  "pack.full": "A pack holds at most {most} puzzles.",
  "pack.show": "Open puzzle {number} in Solve",
  "pack.remove": "Remove puzzle {number}",
  "pack.earlier": "Move puzzle {number} earlier",
  "pack.later": "Move puzzle {number} later",
  "pack.ways": "{count} shortest solution|{count} shortest solutions",
  "pack.added": "Added as puzzle {number}.",
  "pack.moved": "Puzzle {from} is now number {to}.",
  "pack.removed": "Puzzle {number} was removed. Undo brings it back.",
  "pack.opened": "The pack is open.",
  "pack.kept": "The pack that was here is kept under Packs.",
  "pack.editCopy": "Edit a copy of “{title}”",
  "pack.copyLink": "Copy link",
  "pack.link": "The pack’s link",
  "pack.longLink": "The link has {length} characters. If a chat program cuts it short, send the file.",
  "pack.assign": "Use in Write",
  "pack.print": "Print",
  "pack.others": "Packs",
  "pack.new": "Begin a new pack",
  "pack.other": "{title} ({count} puzzle)|{title} ({count} puzzles)",
  "pack.delete": "Delete this pack",
  "pack.deleted": "The pack was deleted. Undo brings it back.",

  // Printing
  "print.working": "Making the booklet",
  "print.progress": "Solving the puzzles: {done} of {total}",

  "print.rules": "Roll a neighbouring cube into the empty cell, until the tops match the target.",
  "print.sides": "Each cube is seen from above, with its four sides around its top.",
  "print.start": "Start",
  "print.after": "After {count} roll|After {count} rolls",
  "print.arrows": "Each arrow is one roll, in the direction in which the cube travels.",

  // Searches
  "part.watch": "Watch",
  "part.compare": "Compare",
  "part.write": "Write",

  "method.sweep": "Sweep",
  "method.bidirectional": "Bidirectional",
  "method.idastar": "IDA*",
  "method.dfs": "Branch and bound",
  "method.bfs": "Breadth-first",
  "method.astar": "A*",
  "method.patterns": "The page’s solver",

  "heuristic.none": "No heuristic",
  "heuristic.mismatch": "Mismatch bound",
  "heuristic.patterns": "Pattern tables",

  "share.handout": "Copy as a handout",
  "share.handoutNote":
    "The link holds the puzzle, but not your work. A handout also holds the code in the editor, for others to start from.",
  "share.handoutTooLong": "A link holds up to {kilobytes} KB of code. Download yours to pass it on.",
  "share.long":
    "This link has {count} characters, and mail or chat may cut one of over {most}. Send it in a text file, or shorten the code or the pack.",
  "share.command": "To mark the class’s work on this handout:",
  "share.copyCommand": "Copy the command",
  "share.powerShell": "On Windows, use PowerShell: this is too long for Command Prompt.",
  "share.codeFromLink": "This code came with the link. Run it only if you trust the sender.",

  // Watch
  "idea.bfs": "One whole depth after another.",
  "idea.bidirectional": "From both ends, until they meet.",
  "idea.dfs": "Solutions lower the ceiling.",
  "idea.idastar": "Depth-first, under a ceiling that rises.",
  "idea.astar": "Always the smallest depth + estimate.",
  "idea.own": "As it ran under Write.",
  "method.own": "Your search",

  "step.start": "The search begins with the start board.",
  "step.startCeiling": "The search begins with the start board, under a ceiling of {ceiling}.",
  "step.goals":
    "One board shows the target, and the backward side begins with it.|{count} boards show the target, and the backward side begins with all of them.",
  "step.ownGoals":
    "The backward side begins with {count} board that shows the target.|The backward side begins with {count} boards that show the target.",
  "step.expand": "The search asks for the moves of this board, at depth {depth}, so it is expanded.",
  "step.expandOldest":
    "The oldest board of the frontier, at depth {depth}, is not the target, so try its rolls.",
  "step.expandSmallest":
    "This board has the frontier’s smallest total, {depth} + {estimate} = {total}, so try its rolls.",
  "step.expandTied":
    "Of the {count} boards with the smallest total, {total}, this one’s path, {path}, is first in the alphabet.",
  "step.expandUnder":
    "Depth {depth} + estimate {estimate} = {total} fits under the ceiling of {ceiling}, so go deeper.",
  "step.expandForward": "The forward side grows: try the rolls of this board, {depth} from the start.",
  "step.expandBackward": "The backward side grows: try the rolls of this board, {depth} from the target.",
  "step.add": "Rolling {move} gives a board that joins the frontier.",
  "step.addEstimate":
    "Rolling {move} gives a board that joins the frontier, with depth {depth} + estimate {estimate} = {total}.",
  "step.seen": "Rolling {move} gives a board already reached at depth {other}, so it is passed over.",
  "step.reach": "Rolling {move} reaches a new board, which now waits.",
  "step.again": "Rolling {move} gives a board already reached at depth {other}.",
  "step.cut":
    "Depth {depth} + estimate {estimate} = {total} is over the ceiling of {ceiling}, so the branch is cut.",
  "step.found":
    "This board shows the target, after {count} roll.|This board shows the target, after {count} rolls.",
  "step.meet":
    "Rolling {move} gives a board that the other side has: the trees meet, at {depth} + {other} = {count} rolls.",
  "step.lower": "The ceiling falls to {ceiling}, since only a shorter solution is worth finding now.",
  "step.ownLower": "The ceiling falls to {ceiling}.",
  "step.pass": "The ceiling rises to {ceiling}, and pass {pass} begins again from the start.",
  "step.ownPass": "The ceiling rises to {ceiling}, which begins pass {pass}.",
  "step.returned":
    "The search returns {answer}, having expanded {count} board.|The search returns {answer}, having expanded {count} boards.",
  "step.unobserved":
    "The search returns {answer}. Watch saw no roll of the puzzle’s boards, so its work is not shown.",
  "step.noRolls": "The search returns a path of no rolls.",
  "step.nothing": "The search ends without a solution.",
  "step.full":
    "The recording ends here, though the search would go on: it has room for about {count} boards.",

  "figure.depth": "Depth",
  "figure.fromTarget": "From target",
  "figure.estimate": "Estimate",
  "figure.ceiling": "Ceiling",
  "figure.frontier": "Frontier",
  "figure.waiting": "Waiting",
  "figure.expanded": "Expanded",

  "mark.current": "Current",
  "mark.roll": "Roll",
  "mark.frontier": "Frontier",
  "mark.waiting": "Waiting: reached, not expanded",
  "mark.seen": "Reached before",
  "mark.cut": "Cut",
  "mark.earlier": "Last pass",
  "mark.solution": "Solution",
  "mark.total": "Depth + estimate",
  "terms.estimate": "Estimate: at least this many rolls are left (wrong cells − 1).",
  "terms.counts": "Compare runs the full method, whose order and shortcuts give other counts.",
  "terms.own":
    "Watch shows your rolls, not your frontier or cuts: for estimates, give the board to a top-level function named “heuristic”, and for a ceiling, keep it in a variable named “ceiling”.",
  "terms.totalsTie": "Ties go to the path that is first in the alphabet.",
  "terms.sidesTie":
    "The side is chosen once a layer: the one with the smaller frontier, or in a tie the forward one.",

  "watch.method": "Method",
  "watch.example": "Suggested",
  "watch.yours": "Your puzzle",
  "watch.firstCeiling": "First ceiling",
  "watch.ceilingOf": "Ceiling {ceiling}",
  "watch.totalWithin": "Depth + estimate ≤ {ceiling}",
  "watch.code": "Code",
  "watch.tree": "Search tree",
  "watch.treeOf": "Boards in the tree: {boards}. Expanded: {expanded}.",
  "watch.current": "Current board",
  "watch.chosen": "Chosen board",
  "watch.expanded": "{count} expanded",
  "watch.limited": "Only the beginning is recorded.",
  "watch.previous": "Previous pass or solution",
  "watch.next": "Next pass or solution",
  "watch.zoomIn": "Zoom in",
  "watch.zoomOut": "Zoom out",
  "watch.fit": "Fit",
  "watch.save": "Save the tree as SVG",
  "watch.jumpKeys": "Previous or next pass or solution",
  "watch.chooseKeys": "Choose a board of the tree",
  "watch.zoomKeys": "Zoom out, zoom in, fit",
  "watch.shareStep": "Copy the link to this step",
  "watch.gif": "GIF of the search",
  "watch.someSteps": "The GIF shows {frames} of the recorded steps, evenly spaced.",
  "watch.notInLink": "Your code is not in the link.",
  "watch.noOwn": "A link holds no code. Run your search under Write to watch it here.",
  "watch.start": "Start",
  "watch.goals": "Target|Target, 1 of {count}",

  // Compare
  "about.bfs":
    "Every board at one depth before any at the next. It holds them all, and is slow on a deep puzzle.",
  "about.sweep":
    "Breadth-first too, but quick: it rolls thousands of boards at once, as the bits of one integer.",
  "about.bidirectional":
    "Forward to the split, then back from the target. Many boards show it, so an uneven split wins.",
  "about.dfs":
    "Depth-first, under a ceiling of 30 that each solution lowers. Its bound is the wrong cells less one.",
  "about.dfsBeyond":
    "Depth-first. Nothing is within the judge’s 30 rolls, so it goes on to raise its ceiling as IDA* does.",
  "about.idastar": "Depth-first, under a ceiling that starts low and rises. It holds only one path.",
  "about.astar":
    "Always the smallest depth + estimate. It makes no passes, but holds every board that it meets.",
  "about.patterns":
    "Pattern tables too. On a contest puzzle it searches back from the goals, so its count is not that of IDA* with the tables.",
  "story.bfs": "Every board at one depth before any at the next.",
  "story.bidirectional": "Forward from the start, then back from every board that shows the target.",
  "story.patterns": "IDA* with a far stronger bound: the true distance when two colours are forgotten.",
  "story.marked": "IDA* with a table of true distances, since a marked cube has no colour to forget.",

  "backward.boards": "Every board",
  "backward.colours": "Colours only",
  "byDepth.expanded": "Boards expanded at each depth",

  "compare.deeper": "Try 30 rolls",
  "compare.expanded": "Boards expanded to solve it",
  "compare.counts":
    "Steps 1 and 2 are counted without being run. Making the tables is not counted. Each name opens the editorial, whose short listings can count differently.",
  "compare.read": "Read this step in the editorial",
  "compare.all": "All methods and settings",
  "compare.steps": "The five steps",
  "compare.answer": "Answer: {rolls}",
  "compare.held": "Most held: {boards}",
  "compare.stopped": "Stopped early",
  "compare.settings": "Settings",
  "compare.heuristic": "Heuristic",
  "compare.backward": "Backward side",
  "compare.noUndo": "Never undo a roll",
  "compare.limit": "Stop at 30, like a judge",
  "compare.run": "Run the rest",
  "compare.running": "Running: {method}",
  "compare.done": "Done",
  "compare.unfinished": "{name} (unfinished)",
  "compare.playPath": "Play the path: {method}",
  "compare.nothingYet": "No boards to count",
  "compare.depthAxis": "Rolls from the start",
  "compare.backwardSide": "Bidirectional, backward",
  "compare.split": "Split",
  "compare.forward": "{split} forward from 1 board:\u00a0{boards}",
  "compare.and": ", and ",
  "compare.back":
    "{back} back from {count} goal:\u00a0{boards}|{back} back from {count} goals:\u00a0{boards}",
  "compare.backFromColours": "{back} back from the colours alone:\u00a0{boards}",
  "compare.evenSplit": "With the even split, {split} + {back}",
  "chart.save": "Save as SVG: {name}",

  // Write
  "starter.heuristic": "A heuristic",
  "starter.search": "A search",
  "starter.both": "A heuristic and a search",
  "write.method": "{method} search",
  "starter.judge": "A judge program",

  "write.starter": "What to write",
  "write.code": "Python code",
  "write.download": "Download",
  "write.startOver": "Reset",
  "write.notCode": "{file} was not opened. Choose a Python text file of up to {kilobytes} KB.",
  "write.run": "Run",
  "write.stop": "Stop",
  "write.example": "Example puzzle",
  "write.yours": "Puzzle from Solve",
  "write.pack": "Pack of {count} puzzle|Pack of {count} puzzles",
  "write.choosePack": "Choose a pack…",
  "write.handout": "Handout {number}: {title}",
  "write.flaw": "The starter has a flaw. Press Run to find it.",
  "write.onUsual": "Your code must suit any puzzle, and is tried on varied ones.",
  "write.solved": "A* solves this one.",
  "write.onSet": "Your code is tried on this puzzle only.|Your code is tried on these {count} puzzles only.",
  "write.measured": "A* solves the one that is nearest to 19 rolls.",
  "write.keys": "Ctrl+Enter runs. Esc, then Tab, leaves the code.",
  "write.plainKeys": "Ctrl+Enter runs.",
  "write.result": "Result",
  "write.task": "The task, and what you can use",
  "write.stopped": "Stopped",
  "write.noVerdict": "No verdict",
  "write.untouched": "This is still the handout’s own code, which earns no points.",
  "write.passedOver": "This line failed, and was passed over|These lines failed, and were passed over",
  "write.outdated": "You have changed the code since this run.",
  "write.printed": "Printed",
  "write.input": "On this input, where the answers are {expected}",
  "write.line": "Line {line}",
  "write.onBoard": "It was given this board.",
  "write.passed": "All {cases} cases were right. That is evidence, not proof.",
  "write.earlier": "Earlier drafts",
  "write.badEncoding":
    "{file} was not opened, since some of its characters could not be read. Save it as UTF-8.",

  "task.heuristic": "Guess the rolls that are left, and never too many",
  "task.search": "Return a shortest path",
  "task.both": "Guess the rolls that are left, and return a shortest path",
  "task.judge": "Read the judge’s input, and print its answers",

  "how.heuristic":
    "heuristic(board, target) returns a number that is never above the rolls still needed. Run holds your estimates against the true distances, and A* solves a puzzle with them. See how far you can bring its work down.",
  "how.search":
    "search(puzzle) returns the moves, such as “RUU”. Run checks that they are legal and shortest, and says on which puzzles. Then you can watch your own code at work.",
  "how.judge":
    "Each dataset is x and y of the empty cell, then the target’s nine letters, and “0 0” ends the input. Print the fewest rolls, or -1 above 30. Run tests the program, shrinks a failing input and names any mistake that it can show.",

  "name.tops": "The nine letters seen from above",
  "name.wanted": "Nine letters, row by row: a colour, E for the empty cell, or X for any colour",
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

  "work.yours": "Yours",
  "work.earlier": "Yours before",

  "check.shortest": "A shortest path is:",
  "check.watch": "Open in Watch",

  "program.pass": "Passed",
  "program.wrong": "Wrong answer",
  "program.crash": "Crash",
  "program.timeout": "Time-out",
  "program.flood": "Flood of output",
  "program.memory": "Out of memory",
  "program.form": "Badly formed output: one whole number a dataset is due",

  // Judge
  "judge.intro": "Got “wrong answer”? Generate an input, run your program on it, and paste what it prints.",
  "judge.count": "Count",
  "judge.seed": "Seed",
  "judge.any": "any",
  "judge.mixed": "Mixed",
  "judge.generate": "Generate",
  "judge.box.input": "Input",
  "judge.box.expected": "Expected output",
  "judge.box.output": "Your output",
  "judge.hint.input": "Paste or drop judge input.",
  "judge.hint.output": "Paste or drop what your program printed.",
  "judge.tool.open": "Open",
  "judge.tool.copy": "Copy",
  "judge.tool.download": "Download",
  "judge.tool.clear": "Clear",
  "judge.copied": "Copied",
  "file.notOpened": "{file} was not opened.",
  "judge.notPasted": "The text was not pasted.",
  "file.tooLarge": "It is larger than {mebibytes} MiB. Split it into smaller parts.",
  "judge.emptyFile": "It is empty.",
  "file.unreadable": "The browser could not read it.",
  "judge.strayDrop": "Drop a file on “Input” or on “Your output”.",
  "judge.huge":
    "A very long text shows only its beginning, and cannot be edited here. All of it is judged, and Copy and Download take all of it.",
  "judge.notKept": "These texts are too large to keep. A reload brings back the last ones that were not.",
  "judge.notShared": "The texts are not in the link. Download them to pass them on.",
  "judge.goToLine": "Go to line {line}",
  "judge.sample":
    "This is the judges’ sample, solved. A wrong program can pass it, so generate harder cases.",
  "judge.needInput": "The answers appear when there is an input to read.",
  "judge.needOutput": "Now run your program on this input, and paste or drop its output.",
  "judge.noProgram": "No program yet?",
  "judge.write": "Write it here in Python",
  "judge.allRight": "The answer is right|All {count} answers are right",
  "judge.noProof": "That is no proof: try another input, or “cubic8 check --all” on your computer.",
  "judge.wrong": "Wrong answers: {count} of {total}",
  "judge.headline.output_not_number": "Badly formed output at line {line}",
  "judge.headline.output_missing": "Too few answers: {lines} of {datasets}",
  "judge.headline.output_extra": "Too many answers: {lines} in place of {datasets}",
  "judge.headline.output_form": "Presentation error at line {line}",
  "judge.refused": "A judge would refuse this output.",
  "judge.rightWay": "See how the editorial does it",
  "judge.editorial": "Read the editorial",
  "judge.tooSlow": "Time or memory limit exceeded?",
  "judge.noLineEnd":
    "The last line has no line end. Copying often loses it, but UVa refuses a program that does not print it.",
  "judge.allMatch":
    "Apart from its form, the answer matches.|Apart from its form, all {count} answers match.",
  "judge.someDiffer":
    "Apart from its form, {count} of {total} answers is wrong.|Apart from its form, {count} of {total} answers are wrong.",
  "judge.firstMatch":
    "The first answer matches, and no more could be paired with a dataset.|The first {count} answers match, and no more could be paired with datasets.",
  "judge.firstDiffer":
    "If no dataset was skipped, {count} of the first {total} answers is wrong.|If no dataset was skipped, {count} of the first {total} answers are wrong.",
  "judge.noneCompared": "No number in it could be paired with a dataset.",
  "judge.whyMissing":
    "The program may have stopped early, skipped a dataset, or read a file in place of this input.",
  "judge.consoleText": "If your console added that line, and not your program, delete it from “Your output”.",
  "judge.notCompared": "not compared",
  "judge.datasets": "{count} dataset|{count} datasets",
  "judge.number": "No.",
  "judge.watch": "Watch dataset {number}",
  "judge.onlyWrong": "Only mismatches",
  "judge.firstPage": "First page",
  "judge.previousPage": "Previous page",
  "judge.nextPage": "Next page",
  "judge.lastPage": "Last page",

  // A program's mistakes
  "diagnosis.noMistake":
    "No mistake could be shown from these answers. More datasets may tell, and “cubic8 check” can test further.",
  "diagnosis.easiest": "The easiest mismatch",
  "diagnosis.expected": "Expected",
  "diagnosis.printed": "Yours",
  "diagnosis.copy": "Copy as input",
  "diagnosis.watch": "Watch",
  "diagnosis.legend":
    "Each cube shows its top, with its hidden colours along the edges. The small letters are its front, then its side.",
  "diagnosis.mistake": "Mistake: ",
};
