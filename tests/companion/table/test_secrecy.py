"""Two games that differ only in what nobody has seen must look, sound and read the same."""

from companion.games import GAMES
from companion.model.lights import Zones
from companion.show.show import Show
from tests.table import LONG_FOREST, Players
from web.server.state import state_json


def all_that_shows(table):
    show = Show(Zones(forest=64, forest_columns=8, sunset=20, stump=16, slots=7), GAMES)
    shown = []
    for number, view in enumerate(table.views):
        show.update(view, now=number * 3)
        moments = [number * 3 + tenth / 10 for tenth in range(30)]
        shown.append((state_json(view), [(show.frame(t), show.tone(t)) for t in moments]))
    return shown


def lay_and_fumble(first, second, third, fourth, fifth):
    table = Players(slots=7)
    table.start_crossing(LONG_FOREST)
    table.lay_five(first, second, third, fourth, fifth)
    table.press("undo")
    table.lift(5)
    table.lay(fifth, 6)
    table.press("go")
    table.lift(3)
    table.touch(third)
    table.lay(third, 7)
    table.restart()
    table.press("go", "go", "go")
    table.lift(1)
    return all_that_shows(table)


def plant(*trees):
    table = Players()
    table.start_duel(first_move=None)
    table.touch(*trees, trees[0])
    table.press("undo", "go")
    table.touch("empty-8")
    return all_that_shows(table)


def try_to_give(tree):
    table = Players()
    table.start_duel()
    table.touch("wolf-2", tree)
    return all_that_shows(table)


def test_face_down_cards_do_not_show():
    assert lay_and_fumble("lake-1", "poppy-1", "joker-1", "lake-2", "jump-1") == lay_and_fumble(
        "lake-9", "jump-2", "meadow-4", "poppy-7", "lake-1"
    )


def test_a_card_that_is_turned_up_does_show():
    rest = ("poppy-1", "joker-1", "lake-2", "jump-1")
    assert lay_and_fumble("lake-1", *rest) != lay_and_fumble("meadow-1", *rest)


def test_planted_trees_do_not_show():
    assert plant("basket-1", "wolf-1", "empty-2") == plant("signpost-9", "hunter-2", "basket-5")


def test_trying_trees_for_the_wolf_finds_no_hidden_basket():
    assert try_to_give("basket-5") == try_to_give("empty-7") == try_to_give("signpost-8")
