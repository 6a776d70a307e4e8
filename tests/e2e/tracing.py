"""A parent's fingers in the board editor. Nothing here reads a word, so any language will do."""

import re
from math import ceil

# Lake, lake and meadow lead home, however the tile lies.
SMALL = {
    "name": "Omas Wäldchen",
    "edges": {"lake": "north", "poppy": "west", "meadow": "east"},
    "rows": [
        "o-H-o",
        "|   |",
        "o-1-o",
        "|    ",
        "S-o-o",
    ],
    "tiles": [{"A": [" | ", "-o ", "   "]}],
}
UPRIGHT = [(0, 0, 0)]  # tile, face and quarter turns, for each place


def touch(target):
    """With a finger where the browser has a touch screen."""
    if target.page.evaluate("navigator.maxTouchPoints"):
        target.tap()
    else:
        target.click()


def trace(page, board=SMALL, look=lambda step: None):
    """From /boards, traces a board of up to 8×8 trees and saves it. That leads on to /forest.

    `board` is in the form of a board file. `look` is called at the end of each step.
    """
    touch(page.locator("#trace"))
    rows, tiles = board["rows"], board["tiles"]
    corners = [_find(rows, number) for number in "1234" if number in "".join(rows)]
    step = page.locator("#editor[data-step]")

    def finish():
        look(step.get_attribute("data-step"))
        touch(page.locator("#next"))

    step.wait_for()
    _pick(page, columns=(len(rows[0]) + 1) // 2, rows=(len(rows) + 1) // 2)
    finish()
    _pick(page, **board["edges"])
    finish()
    _pick(page, places=len(corners))
    if tiles:
        face = tiles[0]["A"]
        _pick(page, tiles=len(tiles), tileColumns=len(face[0]) // 2, tileRows=len(face) // 2)
    finish()
    for key in (*corners, _find(rows, "S"), _find(rows, "H")):
        touch(page.locator(f'#pad [value="{key}"]'))
        finish()
    while step.get_attribute("data-step") == "branches":
        _prune(page, rows, margin=0)
        finish()
    for tile in tiles:
        if "B" not in tile:
            touch(page.locator("[name=twoSided]"))
        for face in tile.values():
            for _part in range(ceil(len(face) // 2 / 4) * ceil(len(face[0]) // 2 / 4)):
                _prune(page, face, margin=1)
                finish()
    page.locator("[name=name]").fill(board["name"])
    page.locator("#verdict").wait_for()
    look("check")
    touch(page.locator("#save"))
    page.wait_for_url(re.compile(r"/forest\?"))


def lay(page, layout=UPRIGHT):
    """On /forest, taps in how the tiles lie and confirms it. That leads to a game, or to /setup."""
    for place, laid in enumerate(layout):
        card = page.locator(".laid[data-side]").nth(place)
        for change, wanted in zip(("tile", "face", "turns"), laid, strict=True):
            for _tap in range(8):
                if card.get_attribute(f"data-{change}") != str(wanted):
                    touch(card.locator(f"[data-change={change}]"))
            assert card.get_attribute(f"data-{change}") == str(wanted)
    touch(page.locator("#confirm"))
    page.wait_for_url(lambda url: "/forest" not in url)


def _pick(page, **values):
    for name, value in values.items():
        page.locator(f"select[name={name}]").select_option(str(value))


def _find(rows, mark):
    return next(f"{row.index(mark)},{y}" for y, row in enumerate(rows) if mark in row)


def _prune(page, rows, margin):
    """Taps away the trees, and then the branches, that the pad has and the drawing has not."""
    blanks = {
        (x - margin, y - margin)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark == " "
    }

    def tap_away():
        keys = page.locator("#pad [aria-pressed=true]").evaluate_all("b => b.map(b => b.value)")
        for key in keys:
            if tuple(map(int, key.split(","))) in blanks:
                touch(page.locator(f'#pad [value="{key}"]'))

    if any(x % 2 == y % 2 == 0 for x, y in blanks):
        touch(page.locator("[name=clearings]"))
        tap_away()
        touch(page.locator("[name=clearings]"))
    tap_away()
