"""The Python that runs in the browser, under Pyodide."""
