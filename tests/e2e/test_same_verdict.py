"""Real Pyodide gives each sample the verdict, and the counts, that the command gives."""

import pytest

from cubic8.grading.assignment import Assignment

from ..marked import marked
from ..sample_submissions import SAMPLES, STARTER
from .test_write import WRITE

RUN = """async (request) => {
  const main = document.querySelector("script[type=module]").src;
  const { StudentPython } = await import(new URL("python/student-client.js", main));
  const { promise, resolve } = Promise.withResolvers();
  window.finish = resolve;
  window.python ??= new StudentPython({ status() {}, progress() {}, outcome: (x) => finish(x) });
  python.run(request);
  return promise;
}"""


@pytest.mark.parametrize(
    ("ask", "name"),
    [("heuristic", "scratch lines"), ("search", "weighted"), ("both", "right")],
)
def test_the_page_agrees_with_the_command(visit, ask, name):
    due, source = SAMPLES[ask][name]
    [result] = marked({name: source}, Assignment(ask, (), STARTER)).values()
    outcome = visit(WRITE).evaluate(RUN, {"kind": ask, "source": source, "starter": STARTER})
    assert outcome["verdict"] == result["verdict"] == due
    assert outcome.get("grade", {}).get("expanded") == result["expanded"]
    assert outcome.get("check", {}).get("passed") == result.get("search", {}).get("passed")
    lines = [each["line"] for each in result["passed_over"]]
    assert [each["line"] for each in outcome["passedOver"]] == lines
