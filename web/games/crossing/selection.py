"""What both pages need from a request and from the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlencode

import msgspec
from flask import render_template, request

from companion.games.crossing.boards.library import Library
from companion.games.crossing.boards.selection import BoardSelection
from companion.table.tables import TableContext


@contextmanager
def board_selection(context: TableContext) -> Iterator[BoardSelection]:
    with context.table() as table, context.store() as store:
        yield BoardSelection(table, Library(store))


def render(template: str, **values: object) -> str:
    """Gives the template `address`, whose links stay within the set-up wizard."""
    wizard = {"wizard": "1"} if request.args.get("wizard") == "1" else {}

    def address(page: str, **query: str) -> str:
        return f"{page}?{urlencode(query | wizard)}".removesuffix("?")

    return render_template(
        f"games/crossing/boards/{template}.html",
        wizard=bool(wizard),
        address=address,
        as_json=lambda value: msgspec.json.encode(value, enc_hook=str).decode(),
        **values,
    )
