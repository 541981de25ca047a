// The page's side of the worker: one check at a time, and a new worker after one that hangs.
const SECONDS = 20; // The checker ends most endless loops itself, sooner.
const TOO_LONG = `Your code was stopped after ${SECONDS} seconds. Look for a loop without an end,
  here or in an answer further up.`;
const failed = (cause) => `The checker could not run. If you are offline, connect and check again.
  (${cause.trim().split("\n").at(-1)})`;

let worker;
let queue = Promise.resolve();

export function start() {
  if (worker) return worker;
  worker = new Worker(new URL("python/worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => (worker = undefined);
  return worker;
}

export function check(request, onState) {
  const result = queue.then(() => ask(request, onState));
  queue = result.catch(() => {});
  return result;
}

function ask(request, onState) {
  return new Promise((resolve, reject) => {
    let timer;
    const giveUp = (message) => {
      clearTimeout(timer);
      worker?.terminate();
      worker = undefined;
      reject(new Error(message));
    };
    start().onerror = (event) => giveUp(failed(event.message ?? "Python did not load"));
    worker.onmessage = ({ data: { state, reply, failure } }) => {
      clearTimeout(timer);
      if (state === "running") timer = setTimeout(giveUp, SECONDS * 1000, TOO_LONG);
      if (state) onState(state);
      else if (reply) resolve(reply);
      else giveUp(failed(failure));
    };
    worker.postMessage(request);
  });
}
