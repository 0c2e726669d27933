"""One system a file. A mode lists the ones that it runs, in order."""
