"""`cubic8 solve --gif` and `--png`, decoded and held against the reference model."""

import json
import sys
from itertools import pairwise

import pytest
from PIL import Image

from cubic8.render.scene import positions

from .. import reference
from ..decoded import frames_of, target_in, tops_in

EASY = ["solve", 2, 1, "RBWRWWEWW"]
POSES = "PPM,MPP,POP,OPP,PMP,PPO,PPM,PMP"


@pytest.mark.parametrize(
    ("start", "cube", "poses", "walk", "wild"),
    [
        ((2, 2), "contest", None, "URDDL", ""),
        ((1, 1), "marked", POSES, "LUR", "X"),
        ((3, 3), "contest", None, "", ""),
    ],
)
def test_the_pictures_show_each_board_and_the_target(run, tmp_path, start, cube, poses, walk, wild):
    board = reference.start_board(start, cube, poses and poses.split(","))
    target = reference.tops(reference.follow(board, walk))[: 9 - len(wild)] + wild
    gif, png = tmp_path / "a.gif", tmp_path / "a.png"
    flags = ["--cube", cube, *(["--poses", poses] if poses else []), "--gif", gif, "--png", png]
    moves = json.loads(run("solve", *start, target, "--json", *flags).stdout)["moves"]
    boards = [reference.follow(board, moves[:done]) for done in range(len(moves) + 1)]
    assert (len(moves), reference.wrong_cells(boards[-1], target)) == (len(walk), 0)

    frames = frames_of(gif)
    at_rest = [picture for picture, milliseconds in frames if milliseconds > 100]
    assert list(map(tops_in, at_rest)) == list(map(reference.tops, boards))
    assert len(frames) >= 6 * len(moves)
    assert min(frames[0][1], frames[-1][1]) >= 1000
    assert (frames[-1][0].width, target_in(frames[-1][0], 116)) == (480, target)
    counts = {picture.crop((370, 225, 480, 262)).tobytes() for picture in at_rest}
    assert len(counts) == len(boards)

    with Image.open(png) as still:
        assert (tops_in(still), target_in(still, 176)) == (reference.tops(board), target)


def test_the_png_needs_no_answer_and_the_gif_does(run, tmp_path):
    files = ["--gif", tmp_path / "a.gif", "--png", tmp_path / "a.png"]
    (tmp_path / "a.gif").write_bytes(b"GIF89a")
    assert "No GIF was written" in run(*EASY, "--limit=1", *files).stderr
    assert sorted(each.name for each in tmp_path.iterdir()) == ["a.gif.old", "a.png"]
    unsolved = (tmp_path / "a.png").read_bytes()
    assert run(*EASY, *files[2:]).returncode == 0
    assert (tmp_path / "a.png").read_bytes() == unsolved


@pytest.mark.parametrize(
    ("flags", "objection"),
    [
        (["--gif", "a.gif"], "other than a GIF"),
        (["--png", "a.png"], "other than a PNG"),
        (["--gif", "new", "--svg", "./new"], "its own name"),
    ],
)
def test_a_wrong_file_is_refused_before_the_work(run, tmp_path, monkeypatch, flags, objection):
    monkeypatch.chdir(tmp_path)
    for name, holds in (("a.gif", "PNG"), ("a.png", "GIF")):
        Image.new("P", (1, 1)).save(name, holds)
    done = run(*EASY, *flags)
    assert (done.returncode, done.stdout, objection in done.stderr) == (2, "", True)


def test_without_pillow_it_says_what_to_install_first(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    done = run(*EASY, "--gif", tmp_path / "a.gif")
    assert (done.returncode, done.stdout, "cubic8[pictures]" in done.stderr) == (2, "", True)
    assert run(*EASY, "--svg", tmp_path / "a.svg").returncode == 0


@pytest.mark.parametrize("rolls", [0, 1, 30, 45, 300, 400, 401, 10_000])
def test_a_game_of_any_length_runs_from_start_to_end_in_few_frames(rolls):
    places = [step + part for step, part in positions(rolls)]
    assert (places[0], places[-1]) == (0, rolls)
    assert all(one < other for one, other in pairwise(places))
    assert len(places) <= 401
    assert rolls > 400 or set(places) >= set(range(rolls))
