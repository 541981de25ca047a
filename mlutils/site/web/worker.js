// Runs the checker off the page's thread, so that the page can end it.
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";
import { connect } from "./bridge.js";

// Synchronous, because Python asks for SymPy in the middle of an import.
function download(name) {
  const request = new XMLHttpRequest();
  request.open("GET", name, false);
  request.responseType = "arraybuffer";
  request.setRequestHeader("Cache-Control", "max-age=0"); // The site may have been rebuilt.
  request.send();
  if (request.status !== 200) throw new Error(`${name}: ${request.status} ${request.statusText}`);
  return request.response;
}

// Pyodide only logs a failure to load its WebAssembly, and then waits forever.
const failure = new Promise((_, reject) => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reject);
});

async function start() {
  const indexURL = new URL(".", import.meta.url).href;
  const pyodide = await Promise.race([loadPyodide({ indexURL, createPyodideModule }), failure]);
  const extractDir = pyodide.pyimport("site").getsitepackages()[0];
  const unpack = (name) => pyodide.unpackArchive(download(name), "zip", { extractDir });
  unpack("numpy.zip");
  unpack("course.zip");
  return connect(pyodide, (name) => {
    postMessage({ state: "loading" });
    try {
      unpack(name);
    } catch (error) {
      postMessage({ failure: error.message });
    }
    postMessage({ state: "running" });
  });
}

const started = start();
started.catch(() => {}); // The first check reports it.
onmessage = async ({ data }) => {
  try {
    postMessage({ state: "loading" });
    const check = await started;
    postMessage({ state: "running" });
    postMessage({ reply: check(data) });
  } catch (error) {
    postMessage({ failure: error.message });
  }
};
