"""The pocket: the card room in one browser, under Pyodide. Its scripts are in web/static/pocket."""
