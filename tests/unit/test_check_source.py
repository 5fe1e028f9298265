"""`cubic8 check FILE`, with real compilers. The programs are right for puzzles of no rolls."""

import json
from pathlib import Path

import pytest

from cubic8.check import probe
from cubic8.check.process import building, overruns
from cubic8.check.process.building import classes_in
from cubic8.judge.datasets import answer

from .test_check import EASIEST

C = """#include <stdio.h>
#include <stdlib.h>
{top}
int main(void) {{
#ifndef ONLINE_JUDGE
  freopen("in.txt", "r", stdin);
#endif
  int x, y; char cell;
  fopen("log.txt", "w");
  while (scanf("%d %d", &x, &y) == 2 && x) {{
    for (int i = 0; i < 9; i++) scanf(" %c", &cell);
    {step}
    puts("0");
  }}
  return 0;
}}
"""
STEP_LINE = 12
JAVA = """\ufeffpackage contest; // public class Wrong 中文
class Helper { }
public class Cubes {
  public static void main(String[] args) throws Exception {
    new java.io.File("log.txt").createNewFile();
    for (byte each : System.in.readAllBytes()) if (each == 'E') System.out.println(0);
  }
}
"""
PYTHON = "import helper\nopen('log.txt', 'w')\nprint('0\\n' * open(0).read().count('E'), end='')\n"


def c_program(step="", top=""):
    return C.format(step=step, top=top)


@pytest.fixture
def check(run, tmp_path, monkeypatch):
    """Also holds that the folder is left as it was."""
    (folder := tmp_path / "我的 程序").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(probe, "_ROUNDS", (1, 1, 1, 1))  # These tests need no diagnosis.

    def check(name, text, *options):
        Path(name).write_text(text, encoding="utf-8")
        before = set(folder.iterdir())
        done = run(*EASIEST, name, *options)
        assert set(folder.iterdir()) == before
        return done

    return check


def result_of(done):
    result = json.loads(done.stdout)
    return result | {"said": {each["code"]: each["text"] for each in result["findings"]}}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("解 答.c", c_program("void *volatile leak = malloc(9); leak = 0;")),
        pytest.param("解 答.java", JAVA, marks=pytest.mark.slow),
        ("解 答.py", PYTHON),
    ],
    ids=["c", "java", "python"],
)
def test_a_right_source_passes_and_leaves_nothing(check, name, text):
    Path("helper.py").touch()
    result = result_of(check(name, text, "--json"))
    assert (result["verdict"], result["location"], result["said"]) == ("pass", None, {})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.c", c_program("volatile char big[40 << 20]; big[0] = big[sizeof big - 1] = 1;")),
        pytest.param(
            "a.java",
            JAVA.replace(
                "Helper { }", "H { static int f(int n) { return n > 0 ? f(n - 1) : 0; } }"
            ).replace("println(0)", "println(H.f(500000))"),
            marks=pytest.mark.slow,
        ),
    ],
    ids=["large locals", "deep recursion"],
)
def test_a_program_has_a_judges_stack(check, name, text):
    result = result_of(check(name, text, "--json"))
    assert (result["verdict"], result["said"]) == ("pass", {})


@pytest.mark.parametrize(
    ("name", "top", "step", "standard"),
    [
        ("a.cpp", "#include <string>\nusing namespace std; int hash;", "hash++;", "C++98"),
        ("a.cpp", "#include <string>\nusing namespace std; auto size = 0;", "size++;", "C++11"),
        ("a.c", "int restrict;", "restrict++;", "C89"),
    ],
    ids=["C++98", "C++11", "C89"],
)
@pytest.mark.slow
def test_an_older_standard_is_tried_and_named(check, name, top, step, standard):
    text = c_program(step, top).replace("int x, y;", "int x, y, i;").replace("(int i", "(i")
    result = result_of(check(name, text, "--json"))
    assert (result["verdict"], list(result["said"])) == ("pass", ["older_standard"])
    assert f"built as {standard}." in result["said"]["older_standard"]


@pytest.mark.parametrize(
    ("name", "place"), [("a.cc", "a.cc:2"), ("a.java", "a.java:2"), ("a.py", '"a.py", line 2')]
)
def test_a_compile_error_shows_the_compilers_words(check, name, place):
    done = check(name, "\n) oops\n")
    assert (done.returncode, done.stdout, place in done.stderr) == (2, "", True)


def test_a_missing_file_or_compiler_says_what_to_do(check, run, monkeypatch):
    done = run("check", "nosuch.cpp")
    assert (done.returncode, "no file “nosuch.cpp”" in done.stderr) == (2, True)
    monkeypatch.setenv("PATH", "")
    done = check("a.cpp", c_program())
    assert (done.returncode, "no g++ on the PATH. Install" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("verdict", "top", "step"),
    [
        ("out_of_bounds", "volatile int a[4], b[9];", "b[0] = a[x + 3];"),
        ("wrong", "volatile int a[4], b[9];", 'b[0] = a[x + 3]; puts("7"); continue;'),
        ("crash", "volatile int a[4];", "a[x << 28] = 1;"),
        ("crash", "int *volatile a = new int[4];", "a[x << 28] = 1;"),
        ("out_of_bounds", "#include <vector>", "std::vector<int> v(4); v.reserve(9); v[x + 3]++;"),
        (
            "out_of_bounds",
            "#include <numeric>",
            "int *p = new int[4](); volatile int sum = std::accumulate(p, p + 4 + x, 0);",
        ),
    ],
    ids=[
        "right answers",
        "wrong answers",
        "crash",
        "far past the heap",
        "vector",
        "library header",
    ],
)
@pytest.mark.slow
def test_an_overrun_is_found_at_the_users_line(check, verdict, top, step):
    done = check("a 解.cpp", c_program(step, top), "--json")
    result = result_of(done)
    assert (done.returncode, result["verdict"]) == (1, verdict)
    assert (result["mistakes"][0], result["location"]) == (
        "out_of_bounds",
        f"a 解.cpp:{STEP_LINE}",
    )


def test_an_overrun_in_words(check):
    done = check("a.c", c_program("b[0] = a[x + 3];", "volatile int a[4], b[9];"))
    assert f"Mistake: It reads or writes outside an array at a.c:{STEP_LINE}." in done.stdout


def test_a_null_pointer_is_no_overrun(check):
    result = result_of(check("a.c", c_program("*p = 1;", "int *volatile p;"), "--json"))
    assert (result["verdict"], result["mistakes"], result["location"]) == ("crash", [], None)
    assert f"a.c:{STEP_LINE}" in result["said"]["undefined_behaviour"]


def test_other_undefined_behaviour_and_the_compilers_doubts_are_warnings(check):
    top = "int unfinished() { } int unset() { int n; return n; }"
    step = "volatile int hash = 2000000000; hash = hash * (x + 1);"
    result = result_of(check("a.cpp", c_program(step, top), "--json"))
    assert (result["verdict"], result["mistakes"], result["location"]) == ("pass", [], None)
    assert f"a.cpp:{STEP_LINE}: signed integer overflow" in result["said"]["undefined_behaviour"]
    warnings = " ".join(each["text"] for each in result["findings"])
    assert ("return-type]" in warnings, "uninitialized]" in warnings) == (True, True)


@pytest.mark.parametrize(
    ("flag", "note"),
    [
        ("-fsanitize=nonesuch", "no_sanitizers"),
        ("-DSTEP=exit(1)", "sanitizers_stopped"),
        ("-DSTEP=for(;;)", "sanitizers_slow"),
    ],
)
def test_trouble_with_the_sanitizers_is_a_note(check, monkeypatch, flag, note):
    monkeypatch.setattr(building, "_SANITIZED", [*building._SANITIZED, flag])
    program = c_program("\n#ifdef STEP\nSTEP;\n#endif")
    result = result_of(check("a.c", program, "--json", "--timeout=1"))
    assert (result["verdict"], list(result["said"])) == ("pass", [note])


def test_the_sanitizers_get_deep_puzzles_from_every_start():
    deepest, within_limit, _ = overruns.deep_batches(0, None)
    assert len({each[:2] for each in deepest}) == len({each[:2] for each in within_limit}) == 9
    assert min(map(answer, deepest)) > 30
    assert set(map(answer, within_limit)) == {30}


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("class A { } class B { static void main(String[] a) { } }", (None, "B")),
        ("public final class A { public class B { } void main() { } }", ("A", "A")),
        ("class A { char c = '{'; static class B { void main (String a) { } } }", (None, "A$B")),
        ('/* public class X */ class A { String s = "void main("; }', (None, None)),
    ],
)
def test_javas_classes_are_read_from_the_source(source, names):
    assert classes_in(source) == names
