import json
from base64 import b64encode
from random import Random

import pytest

from cubic8 import Puzzle, bridge, hint, solve
from cubic8.bridge import handle, puzzles
from cubic8.model.board import replay
from cubic8.search import patterns, sweep
from cubic8.sets import layers

from .. import reference

EASY = {"start": [2, 1], "target": "RBWRWWEWW"}
HARDEST = {"start": [2, 1], "target": "BRBBEBBRB"}
TOY = {
    "start": [1, 1],
    "target": "MMMMEMMMM",
    "cube": "marked",
    "poses": "PPM,MPP,POP,OPP,PMP,PPO,PPM,PMP",
}


@pytest.fixture(autouse=True)
def _new_worker(monkeypatch):
    monkeypatch.setattr(puzzles, "spare_time_work", {})


def wait_until_idle():
    while send()["busy"]:
        pass


def send(*requests):
    return json.loads(handle(json.dumps(requests)))


def ask(op, **args):
    turn = send({"id": 1, "op": op, "args": args})
    while not (final := [reply for reply in turn["replies"] if "progress" not in reply]):
        turn = send()
    return final[0]


def test_a_question_overtakes_a_search_and_a_cancel_ends_it():
    send(
        {
            "id": 9,
            "op": "searches.search",
            "args": {"puzzle": HARDEST, "method": "dfs", "options": {}},
        }
    )
    assert ask("puzzles.solve", puzzle=EASY)["result"] == "RUU"
    assert send()["busy"]
    puzzles.spare_time_work.clear()
    assert send({"id": 9, "op": "cancel"}) == {"replies": [], "busy": False}


def test_jobs_share_the_time_and_not_the_steps(monkeypatch):
    spent = {1: 0, 2: 0}

    def job(number, seconds_a_step):
        while True:
            spent[number] += seconds_a_step
            yield

    monkeypatch.setattr(bridge, "perf_counter", lambda: sum(spent.values()))
    monkeypatch.setattr(bridge, "_background_jobs", {1: job(1, 0.002), 2: job(2, 0.00001)})
    for _ in range(10):
        send()
    assert spent[2] > spent[1] / 2 > 0


def test_errors_cross_as_a_key_with_values():
    assert ask("judge.judge", text="4 1 WWW WWW WWE")["result"]["problem"] == {
        "key": "error.input_range",
        "values": {"line": 1, "dataset": 1, "text": "“4 1”"},
    }
    too_large = b64encode(b" " * (16 * 2**20 + 1)).decode()
    assert ask("judge.open_input", base64=too_large)["error"]["key"] == "error.input_too_large"


def test_a_search_that_gives_up_has_no_answer():
    result = ask("searches.search", puzzle=HARDEST, method="dfs", options={"budget": 9000})[
        "result"
    ]
    assert result["problem"]["key"] == "error.budget_expanded"
    assert "moves" not in result


def test_hints_take_any_board_of_a_game():
    after_r = ["E", "BRW", *["WRB"] * 7]
    solved = ["RWB", "BRW", "WRB", "RWB", "WRB", "WRB", "E", "WRB", "WRB"]
    assert ask("puzzles.hints", puzzle=EASY, boards=[after_r, solved])["result"] == [
        {"moves": "UU", "route": [[0, 3, "W"], [1, 0, "R"]]},
        {"moves": "", "route": None},
    ]


@pytest.mark.parametrize("puzzle", [HARDEST, {**EASY, "target": "RRRXEXXXX"}, TOY], ids=str)
def test_the_page_gets_the_librarys_moves_and_hints(puzzle):
    question = Puzzle(**puzzle)
    assert ask("puzzles.solve", puzzle=puzzle)["result"] == solve(question).moves
    moves = reference.random_walk(Random(1), question.start, 40)
    expected = [hint(question, moves[:made]) for made in range(41)]
    hints = ask("puzzles.hints", puzzle=puzzle, boards=list(replay(question.board, moves)))[
        "result"
    ]
    assert [(len(each["moves"]), each["moves"][:1] or None) for each in hints] == [
        (each.rolls_left, each.move) for each in expected
    ]


def test_contest_puzzles_need_no_sweep_but_use_one_that_is_there(monkeypatch):
    sweep.kept_sweep.cache_clear()
    monkeypatch.setattr(sweep, "layers_to_target", None)
    ask("puzzles.hints", puzzle=HARDEST, boards=[Puzzle(**HARDEST).board])
    ask("puzzles.solve", puzzle=EASY)
    wait_until_idle()
    assert not sweep.already_knows(Puzzle(**EASY))
    ask("puzzles.histogram")
    monkeypatch.setattr(patterns, "search", None)
    assert len(ask("puzzles.solve", puzzle=HARDEST)["result"]) == 37


def test_a_long_solve_survives_a_cancel_and_then_serves_every_position(monkeypatch):
    sweep.layers_to_target(Puzzle(**EASY))  # so that the sweep which is kept is another target's
    solving = {"id": 9, "op": "puzzles.solve", "args": {"puzzle": TOY}}
    assert send(solving) == {"replies": [], "busy": True}
    assert send({"id": 9, "op": "cancel"})["replies"] == []
    assert len(ask("puzzles.solve", puzzle=TOY)["result"]) == 26
    wait_until_idle()
    monkeypatch.setattr(layers, "roll_nodes", None)  # so that no more sweeping can happen
    upside_down = {**TOY, "start": [2, 2], "poses": "OPP," * 8}
    assert len(ask("puzzles.solve", puzzle=upside_down)["result"]) == 36


def test_a_bad_position_names_its_cell():
    assert ask("puzzles.solve", puzzle={**TOY, "poses": "MPP,MOP" + ",MPP" * 6})["error"] == {
        "key": "error.pose",
        "values": {"x": 3, "y": 1, "text": "“MOP”", "allowed": "MPP PMP PPM OPP POP PPO"},
    }
