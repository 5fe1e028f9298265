export default {
  "python.loading": "Loading Python… {percent}%",
  "python.starting": "Starting Python…",
  "python.working": "Working…",
  "python.stopped": "Python is not running.",

  "failure.missing":
    "The solver’s file {file} could not be downloaded. Check your connection. If the site was just updated, reload the page.",
  "failure.cutShort": "The download of {file} was cut short. Check your connection.",
  "failure.damagedFile": "The solver’s file {file} arrived damaged.",
  "failure.wasmType": "The server sent {file} with the wrong MIME type. It must be application/wasm.",
  "failure.script":
    "The solver’s script {file} could not be loaded. Check your connection, and that the server sends it as text/javascript.",
  "failure.damaged":
    "Python could not start. One of its files is damaged, or this browser is too old to run it.",
  "failure.noWebAssembly": "WebAssembly is switched off, so there is no solver. You can still play.",
  "failure.worker": "This browser did not let the solver start. It needs web workers and WebAssembly.",
  "failure.stalled": "Loading Python has stalled. Check your connection.",
  "failure.crashed": "The solver stopped unexpectedly. Your puzzle is safe.",
  "failure.stack":
    "The code filled the browser’s own stack, which stops Python. Recursion through functools.cache or a built-in does that at a depth of about 400, even if it has an end. Use a loop or a plain dict, or run it outside the browser.",
};
