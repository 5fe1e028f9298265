export default {
  "backup.about":
    "Your stars, streak, games, trays, packs, code drafts and Judge texts are kept in this browser alone, and Safari deletes them after a week without a visit. One file holds them all.",
  "backup.save": "Save to a file",
  "backup.load": "Load a file",
  "backup.merges": "Loading adds to what is here, and never lowers a result.",
  "backup.loaded": "The file was merged. Puzzles won: {won}. Dailies: {days}. Games: {games}.",
  "backup.trayInUndo": "This browser’s own tray was kept. The file’s is at the end of Undo in Solve.",
  "backup.judgeKept":
    "The Judge view’s texts here were kept. To take the file’s, clear both boxes and load it again.",
  "backup.refused": "{file} was not loaded, and nothing has changed.",
  "backup.notOurs": "It is cut short, or is not a file that “Save to a file” made. Save it again.",
  "backup.later": "A later version of this page saved it. Reload the page while online.",
  "backup.tooLarge": "It is larger than {mebibytes} MiB, which no saved progress is.",
};
