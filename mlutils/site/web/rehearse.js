// node rehearse.js FOLDER... < requests: the browser's checker, with these folders on its path.
// Python leaves its bytecode in them, and in the last one that of its standard library too.
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { connect } from "./bridge.js";

// Node would print the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const requests = await json(process.stdin);
const { loadPyodide } = await import(pathToFileURL("node_modules/pyodide/pyodide.mjs"));
const pyodide = await loadPyodide();
const sys = pyodide.pyimport("sys");
sys.dont_write_bytecode = false;
for (const [number, folder] of process.argv.slice(2).entries()) {
  pyodide.mountNodeFS(`/mounted/${number}`, folder);
  sys.path.append(`/mounted/${number}`);
}
const check = connect(pyodide, () => {});
const replies = requests.map((request) => {
  try {
    return check(request);
  } catch (error) {
    return { passed: false, html: error.message };
  }
});
pyodide.pyimport("mlutils.site.browser.bytecode").write_standard_library(`${sys.path.at(-1)}/python_stdlib.zip`);
console.log(JSON.stringify(replies));
