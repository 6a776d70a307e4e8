"""The printable kit. Importing this costs nothing: fpdf2 loads when something is drawn."""

import pkgutil

from companion.base.language import N_, _, spoken
from companion.games import GAMES
from companion.printing.booklet import Booklet

BOOKLETS: dict[str, Booklet] = {
    "guide": Booklet(
        N_("How to make it"),
        N_("Cutting, folding, and where the stickers go. Start here."),
        ("hand", "tree-back", "card-back"),
        (f"{__name__}.making:add_making", f"{__name__}.stickers:add_stickers"),
        sheets=2,
    ),
    **{name: each for game in GAMES for name, each in (game.part("kit", dict) or {}).items()},
    "stump": Booklet(
        N_("Lid and picture guide"),
        N_("The stump’s lid, and the lights and buttons in pictures for children."),
        ("stump", "go", "choose"),
        (f"{__name__}.lid:add_lid", f"{__name__}.lights:add_lights_guide"),
        sheets=2,
    ),
}


def file_name(booklet: str, paper: str) -> str:
    return f"woodlight-{booklet}-{paper}-{spoken.get()}.pdf"


def booklet_pdf(name: str, paper: str) -> bytes:
    """One of `BOOKLETS`, in the language that is being spoken."""
    from companion.printing.printout import Printout

    booklet = BOOKLETS[name]
    printout = Printout(paper, _(booklet.title), booklet.two_sided)
    for painter in booklet.painters:
        pkgutil.resolve_name(painter)(printout)
    return printout.pdf()
