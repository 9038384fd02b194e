// Usage: node pyodide.mjs PYODIDE_DIR SCRIPT. Runs a Python script with this folder as /work.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime = "", script = ""] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", process.cwd());
pyodide.FS.chdir("/work");
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
