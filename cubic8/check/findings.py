"""What a diagnosis or an investigation can say, as codes with values that the page translates."""

from ..errors import Message

_FACES = "{top} on top, {front} at the front and back, and {side} at the left and right."
_HOW_MANY = "{count} of {total} answers, on puzzles of {rolls} or more rolls."

FINDINGS = {
    "wrong_run": "The shortest run of rolls that goes wrong is {moves}. After it, a cube should "
    "have " + _FACES,
    "wrong_run_hidden": "The shortest run of rolls that goes wrong is {moves}: the top is right, "
    "and the hidden faces are not. After it, a cube should have " + _FACES,
    "taken_back": "It answers like a depth-first search that takes a roll back by the top alone, "
    "and does not restore the hidden faces.",
    "stops_at": "It gives counts up to {rolls}, and -1 above that.",
    "one_too_many": "Its counts are one too high.",
    "one_too_few": "Its counts are one too low.",
    "bound_too_high": "Every answer but 0 is one too high, as when the bound counts the empty "
    "cell. With n wrong cells, the empty one included, n - 1 rolls may be enough.",
    "skipped_cell": "The cell that is left out is x {x}, y {y}.",
    "model_fits": "A program with this mistake would print the same for {exact} of the {total} "
    "answers, and could for the rest.",
    "model_matches": "A program with this mistake would print the same for all {total} answers.",
    "mirrors": "No model of another mistake fits. Mirror images of the puzzles that it got wrong "
    "have the same answers, and it got {count} of {total} of those right.",
    "too_short": "Too low by {by}: " + _HOW_MANY,
    "too_long": "Too high by {by}: " + _HOW_MANY,
    "missed": "-1 where 30 rolls are enough: " + _HOW_MANY,
    "past_limit": "A number of rolls where -1 is due: " + _HOW_MANY,
    "none_short": "No answer was too low.",
    "check_arrays": "To check: is every array and queue large enough? One start has up to 216,892 "
    "boards within 21 rolls, and 4,133,430 in all.",
    "check_short": "To check: does the goal test compare all nine tops, and do two sides meet on "
    "whole boards, hidden faces included?",
    "check_long": "To check: are all 256 goal boards tried, and every roll but the one straight "
    "back? Does the visited key tell all boards apart, and is the bound never too high?",
    "check_count": "To check: how is the depth counted, added up and compared with 30?",
    "check_rolls": "To check: does each roll, and each taking back of one, leave all faces right?",
    "unrepeatable": "A second run on this input went otherwise: look for uninitialised memory.",
    "slow_each_dataset": "Most of its time goes before any search, again for each dataset: even an "
    "easy one adds {seconds} s. Clear only the entries that the last search touched, and fill "
    "only once any table that does not depend on the target.",
    "slow_once": "Most of its time goes outside the search, once a run: even an easy dataset takes "
    "{seconds} s. Make the tables that it fills or frees smaller, or fill only the part it needs.",
    "slow_when_easy": "Most of its time goes outside the search: even an easy dataset takes at "
    "least {seconds} s. Make the tables that it fills, clears or frees smaller, or look for an "
    "endless loop.",
    "one_sided": "Its time grows as the boards within that many rolls do, so the search is "
    "probably one-sided, or one side goes too deep. Search 21 rolls forward from the start, and 9 "
    "back from the target's 256 goal boards.",
    "revisits": "Its time grows faster than the boards within that many rolls do, so it visits "
    "boards again and again. Mark each board when you first reach it, or in a depth-first search "
    "never undo the last roll, and cut a branch by a stronger bound.",
    "slow_above_limit": "Only the answers above 30 are slow. Stop as soon as no solution within 30 "
    "rolls is possible, and print -1.",
    "unfinished": "A single dataset of {rolls} rolls was stopped after {seconds} s.",
    "none_wrong": "No wrong answer was found. Datasets answered: {count}.",
    "never_ends": "It printed the answer to one easy dataset, and had still not ended after "
    "{seconds} s. It must stop at “0 0”.",
    "reads_past_end": "It does not stop at “0 0”, but reads that line as another dataset.",
    "slow_but_right": "It is too slow, but every answer that it printed was right, and it does end "
    "when given more time.",
    "misreads_crlf": "It fails when lines end in CRLF, as a judge's file may. Read words, not "
    "single characters or whole lines.",
    "misreads_spaces": "It fails when lines end in a space, as a judge's file may. Read words, "
    "not single characters or whole lines.",
    "testing_easy": "Testing easy cases",
    "testing": "Testing cases {first}-{last} of {total}",
    "timing": "Timing single datasets, to see why it is slow",
    "explaining": "Found a failure. Looking for a simpler input, and for the cause",
}

# For each cause of a high cost, the heading of the editorial's step.
EDITORIAL_STEPS = {
    "slow_each_dataset": "Time before the search",
    "slow_once": "Time before the search",
    "slow_when_easy": "Time before the search",
    "one_sided": "Two sides",
    "revisits": "Boards visited again",
    "slow_above_limit": "Answers above 30",
    "high_memory": "Too much memory",
}


class Finding(Message):
    wording, group = FINDINGS, "finding"
