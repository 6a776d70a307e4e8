"""The printable kit. Importing this costs nothing: fpdf2 loads when something is drawn."""

import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass

from companion.base.language import N_, _, ngettext, spoken
from companion.rules.options import Edges


@dataclass(frozen=True)
class Booklet:
    """One PDF. All its sheets go through the printer the same way."""

    title: str
    contents: str
    pictures: tuple[str, ...]  # drawings that stand for it
    painters: tuple[str, ...]  # functions of this package that add its pages to a `Printout`
    sheets: int
    two_sided: bool = False

    def extent(self) -> str:
        count = self.sheets
        if self.two_sided:
            words = ngettext("{count} sheet, both sides", "{count} sheets, both sides", count)
        else:
            words = ngettext("{count} sheet, one side", "{count} sheets, one side", count)
        return words.format(count=count)


BOOKLETS = {
    "guide": Booklet(
        N_("How to make it"),
        N_("Cutting, folding, and where the stickers go. Start here."),
        ("hand", "tree-back", "card-back"),
        ("making:add_making", "stickers:add_stickers"),
        sheets=2,
    ),
    "trees": Booklet(
        N_("Trees and Grandmas"),
        N_("The whole Duel: 30 trees that stand up, three Grandmas and two mats."),
        ("basket", "wolf", "grandma"),
        ("trees:add_trees", "figures:add_duel_figures"),
        sheets=4,
    ),
    "forest": Booklet(
        N_("Forest and Movement board"),
        N_("For the Crossing: our forest in four parts, and the Movement board."),
        ("tree", "home", "tree-fir"),
        ("forest:add_board", "movement:add_movement_board"),
        sheets=5,
    ),
    "cards": Booklet(
        N_("Cards, tiles and Pirouette"),
        N_("For the Crossing: 40 cards, three tiles, Pirouette, her house and a token."),
        ("lake", "pirouette", "poppy"),
        ("cards:add_cards", "tiles:add_tiles"),
        sheets=5,
        two_sided=True,
    ),
    "stump": Booklet(
        N_("Lid and picture guide"),
        N_("The stump’s lid, and the lights and buttons in pictures for children."),
        ("stump", "go", "choose"),
        ("lid:add_lid", "lights:add_lights_guide"),
        sheets=2,
    ),
}


def file_name(booklet: str, paper: str) -> str:
    return f"woodlight-{booklet}-{paper}-{spoken.get()}.pdf"


def booklet_pdf(name: str, paper: str) -> bytes:
    """One of `BOOKLETS`, in the language that is being spoken."""
    from companion.kit.printout import Printout

    booklet = BOOKLETS[name]
    printout = Printout(paper, _(booklet.title), booklet.two_sided)
    for painter in booklet.painters:
        pkgutil.resolve_name(f"{__name__}.{painter}")(printout)
    return printout.pdf()


def forest_pdf(rows: Sequence[str], edges: Edges, paper: str, title: str) -> bytes:
    """Any forest of up to 8×8 trees, at the board's scale, on one to four sheets."""
    from companion.kit.forest import add_forest
    from companion.kit.printout import Printout

    printout = Printout(paper, title)
    add_forest(printout, rows, edges, title)
    return printout.pdf()
