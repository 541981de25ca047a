// Starts the checker in a Pyodide whose path has the course. `unpack` adds an archive to that path.
export function connect(pyodide, unpack) {
  pyodide.pyimport("mlutils.site.browser.libraries").install(unpack);
  const respond = pyodide.pyimport("mlutils.site.browser.bridge").respond;
  return (request) => JSON.parse(respond(JSON.stringify(request)));
}
