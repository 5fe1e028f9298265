export default {
  "print.working": "Making the booklet",
  "print.progress": "Solving the puzzles: {done} of {total}",
  "print.cancel": "Cancel",
  "print.failed": "The pack could not be read, so no booklet was made.",

  "print.rules": "Roll a neighbouring cube into the empty cell, until the tops match the target.",
  "print.sides": "Each cube is seen from above, with its four sides around its top.",
  "print.start": "Start",
  "print.after": "After {count} roll|After {count} rolls",
  "print.arrows": "Each arrow is one roll, in the direction in which the cube travels.",
};
