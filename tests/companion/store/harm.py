"""Damages a database file."""

PAGE = 4096
HARM = {
    "empty": lambda _data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "text": lambda _data: b"not a database\n",
    "cut short": lambda data: data[: PAGE * 3],
    "all but the first page": lambda data: data[:PAGE].ljust(len(data), b"\xff"),
    "a column's name": lambda data: data.replace(b"table_id", b"table_is"),
    "no longer UTF-8": lambda data: data.replace(
        b"CREATE TABLE tables", b"CREATE \xff\xfeBLE tables"
    ),
}


def tear(file, table):
    """Under the running program. Gives the file's bytes."""
    ((root,),) = file.connection.execute(
        "SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)
    ).fetchall()
    return overwrite(file, root)


def overwrite(file, page):
    path = file.copy.path.with_suffix("")
    file.connection.executescript("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA shrink_memory;")
    with path.open("r+b") as raw:
        raw.seek((page - 1) * PAGE)
        raw.write(b"\xff" * PAGE)
    return path.read_bytes()
