// Usage: node pyodide.mjs PYODIDE_DIR SCRIPT ENV_JSON [STDLIB]. Runs Python in this folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would quote the line that threw, and Pyodide's lines are a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [runtime = "", script = "", env = "", stdLibURL] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: runtime, stdLibURL, env: JSON.parse(env) });
pyodide.mountNodeFS("/work", process.cwd());
pyodide.FS.chdir("/work");
pyodide.runPython(readFileSync(script, "utf8"));
