"""The virtual table, and the emulator's routes. Only `woodlight demo` serves them."""
