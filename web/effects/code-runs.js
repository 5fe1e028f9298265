// Runs the job that the state names, and ends any that it no longer does.
import { StudentPython } from "../python/student-client.js";
import { dispatch, subscribe } from "../state/store.js";
import { endRun, setWrite } from "../state/write.js";

export function followRuns() {
  const python = new StudentPython({
    status: (python) => dispatch(setWrite, { python }),
    progress: (progress) => dispatch(setWrite, { progress }),
    outcome: (outcome) => dispatch(endRun, outcome),
  });
  subscribe((state, previous) => {
    const { job } = state.write;
    if (job !== previous.write.job) python.run(job?.request);
    // After the page's own Python, most of its files are in the cache.
    else if (state.python.phase === "ready") python.prepare();
  });
}
