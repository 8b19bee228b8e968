"""The editor's Python half. All but `server` and `publish` also runs in a browser, under Pyodide."""
