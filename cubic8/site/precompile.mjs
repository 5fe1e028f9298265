// Runs precompile.py inside Pyodide. The working folder holds both, package.zip and its list of files.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const PACKAGE_FAILED = 3;

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
const env = {
  PYTHONHASHSEED: "0", // keeps the bytecode, and so the library's address, the same between builds
  PYTHONNODEBUGRANGES: "1", // tracebacks keep their lines, but the columns are not worth their size
};
const pyodide = await loadPyodide({ indexURL: process.cwd(), env });
for (const file of ["package.zip", "package.txt"]) pyodide.FS.writeFile(file, readFileSync(file));
try {
  pyodide.runPython(readFileSync("precompile.py", "utf8"));
  writeFileSync("output", pyodide.FS.readFile("bytecode.zip"));
} catch (error) {
  console.error(`The package cannot be imported in Pyodide.\n${error}`);
  process.exitCode = PACKAGE_FAILED;
}
