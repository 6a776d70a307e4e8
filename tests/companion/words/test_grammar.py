"""Teams, numbers and jumps."""

import pytest

from companion.base.language import speaking
from companion.games import GAMES
from companion.model.settings import Player
from companion.words.captions import captions, chance
from tests.table import Players


@pytest.mark.parametrize(
    ("language", "name", "told", "asked"),
    [
        ("en", "Amy", "Amy begins.", "Amy, turn"),
        ("en", "Amy & Ava", "Amy & Ava begin.", "Amy & Ava, turn"),
        ("de", "Amy", "Amy fängt an.", "Amy, dreh einen"),
        ("de", "Amy & Ava", "Amy & Ava fangen an.", "Amy & Ava, dreht einen"),
        ("fr", "Amy & Ava", "Amy & Ava commencent.", "Amy & Ava, retournez"),
    ],
)
def test_a_team_is_spoken_of_in_the_plural(language, name, told, asked):
    players = Players()
    players.configure(players=(Player("seat-a", name),))
    players.start_duel()
    with speaking(language):
        words = captions(players.view, GAMES)
    assert words.cue[0].endswith(told)
    assert words.prompt.startswith(asked)


def test_one_sun_is_one_time():
    assert chance(1) == "Home before sunset: 1 time out of 10."


def test_a_jump_is_told_as_a_jump():
    players = Players()
    players.start_crossing(["o-H", "", "S"])
    players.touch("jump-1", "meadow-1")
    log = captions(players.view, GAMES).log
    assert log[1:4:2] == [
        "Pirouette jumped towards the lake.",
        "Pirouette hopped towards the meadow.",
    ]
