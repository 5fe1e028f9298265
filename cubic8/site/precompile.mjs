// Usage: node precompile.mjs PYODIDE_FOLDER WORK_FOLDER. Runs precompile.py inside Pyodide.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
// A fixed hash seed keeps the bytecode, and so the library's address, the same between builds.
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("source.zip", readFileSync(join(work, "source.zip")));
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
for (const name of ["library.zip", "package.zip"]) {
  writeFileSync(join(work, name), pyodide.FS.readFile(name));
}
