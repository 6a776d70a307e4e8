"""The Device process: polls, debounces and renders. It has no Flask, database or network."""
