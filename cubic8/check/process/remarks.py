"""What only the command can say, so that the page needs no translation of it."""

from ...errors import Message

OUT_OF_BOUNDS = (
    "It reads or writes outside an array{at}. Check the index, and the array's size. What "
    "an overrun does differs between machines, so it can pass here and fail at a judge."
)

REMARKS = {
    "overrun": "The sanitizer says: {text}",
    "overrun_elsewhere": "That was on another input, so the overrun may not be what failed here.",
    "older_standard": "Note: it does not compile as {newer}, so it was built as {standard}. Choose "
    "that standard at the judge.",
    "compiler_warning": "Warning from the compiler: {text}",
    "undefined_behaviour": "Warning from the sanitizer, at {location}: {text}",
    "no_sanitizers": "Note: overruns were not looked for, since this compiler could not build "
    "with the address and undefined-behaviour sanitizers.",
    "sanitizers_stopped": "Note: the search for overruns is incomplete, since the sanitized "
    "program could not start or did not finish: {text}",
    "sanitizers_slow": "Note: the search for overruns is incomplete, since the sanitized program, "
    "which is slower, was stopped after {seconds:g} s. A longer --timeout gives it more.",
    "high_memory": "It used {mebibytes} MB, which may be more than your judge allows. Number the "
    "boards below 9 × 6⁸, so that a byte for each takes 15 MB, and keep a board as one integer.",
}


class Remark(Message):
    wording = REMARKS
