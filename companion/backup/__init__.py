"""One file with all that a table knows. docs/backup.md describes it."""
