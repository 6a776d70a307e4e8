from itertools import permutations

from companion.art import sprite
from companion.base.language import speaking
from companion.games import GAMES
from companion.model.settings import Player
from companion.words.captions import captions
from companion.words.names import ANIMALS, player_drawing, player_name
from tests.table import Players


def test_players_who_chose_nothing_are_animals_in_their_language():
    with speaking("de"):
        assert [player_name((), index) for index in range(3)] == ["Fuchs", "Igel", "Hase"]
    assert all(f'id="art-{player_drawing((), index)}"' in sprite() for index in range(6))


def test_no_two_players_share_an_animal_however_few_have_picked():
    for count in range(4):
        for picked in permutations(ANIMALS, count):
            players = [Player(animal) for animal in picked]
            drawings = [player_drawing(players, index) for index in range(6)]
            assert drawings[:count] == list(picked)
            assert set(drawings) == set(ANIMALS)


def test_an_animal_that_nobody_drew_falls_back_and_keeps_its_name():
    players = [Player("animal-dragon", "Mia")]
    assert (player_name(players, 0), player_drawing(players, 0)) == ("Mia", "seat-a")


def test_names_are_told_as_they_were_typed():
    table = Players()
    table.table.configure(players=(Player("seat-a", "{other} %s <b>"), Player("animal-owl")))
    table.start_duel()
    table.touch("wolf-2", "basket-1")
    words = captions(table.view, GAMES)
    assert words.cue == ["{other} %s <b> gave a basket to Owl."]
    assert words.prompt.startswith("Owl, turn a tree")


def test_a_crossing_calls_each_player_by_name():
    table = Players(slots=7)
    table.table.configure(players=(Player("animal-frog", "Mia"),))
    table.start_crossing(players=3)
    table.lay("lake-1", 4)
    table.lay("lake-2", 2)
    words = captions(table.view, GAMES)
    assert words.log == ["Mia laid a card on space 4.", "Hedgehog laid a card on space 2."]
    assert words.prompt.startswith("Rabbit, draw a card")
