import json

from companion.games.crossing.generator import grow_forest


def test_the_json_is_a_forest_that_replay_accepts(woodlight, tmp_path):
    status, out, _ = woodlight("forest", "-7", "--level", "easy", "--json")
    forest = json.loads(out)["forest"]
    assert (status or 0, tuple(forest)) == (0, grow_forest("-7", "easy"))
    (tmp_path / "game.json").write_text(json.dumps({"game": "crossing", "forest": forest}))
    assert woodlight("replay", tmp_path / "game.json")[0] == 0


def test_the_drawing_comes_with_its_rating(woodlight):
    _, out, _ = woodlight("forest", "acorn")
    assert out.startswith("\n".join(grow_forest("acorn", "medium")))
    assert "a sensible team wins" in out


def test_a_missing_code_is_not_mistaken_for_an_option(woodlight):
    assert woodlight("forest", "--jsno")[0] == woodlight("forest", "")[0] == 2
