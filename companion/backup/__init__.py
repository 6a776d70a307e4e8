"""One file with all that a table knows. docs/reference/files.md describes it."""
