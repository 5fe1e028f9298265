"""A contestant's program with the mistake that its first argument names."""

import os
import subprocess
import sys
import time
from pathlib import Path

from cubic8 import Puzzle, solve

mistake = sys.argv[1]
limit = {"limit_low": 29, "limit_high": 31, "no_limit": 99}.get(mistake, 30)
words = sys.stdin.read().split()[:-2]
lines, previous = [], 0
for at in range(0, len(words), 11):
    x, y, target = int(words[at]), int(words[at + 1]), "".join(words[at + 2 : at + 11])
    if mistake == "swapped_xy":
        x, y = y, x
    if mistake == "swapped_colours":
        target = target.translate(str.maketrans("RB", "BR"))
    if mistake == "transposed":
        target = target[0::3] + target[1::3] + target[2::3]
    rolls = solve(Puzzle((x, y), target)).rolls
    if mistake == "not_shortest" and rolls >= 6:
        rolls += 2
    if mistake == "odd" and rolls >= 4:
        rolls -= 1
    if mistake == "leftover_state":
        rolls = previous = max(rolls, previous)
    if mistake == "crash" and (x, y) == (2, 2):
        print("about to fail \x1b[2J", file=sys.stderr, flush=True)
        os.abort()
    lines.append(str(rolls if rolls <= limit else -1))

if mistake in ("hang", "stray"):
    nap = [sys.executable, "-c", "import time; time.sleep(600)"]
    children = [subprocess.Popen(nap), subprocess.Popen(nap, start_new_session=True)]
    Path(sys.argv[2]).write_text(" ".join(str(child.pid) for child in children))
if mistake == "hang":
    time.sleep(600)
while mistake == "flood":
    print("1\n" * 1000)
forms = {"missing": lines[:-1], "extra": [*lines, "0"], "chatty": [f"Case: {n}" for n in lines]}
print(*forms.get(mistake, lines), sep="\n")
sys.exit(3 if mistake == "status" else 0)
