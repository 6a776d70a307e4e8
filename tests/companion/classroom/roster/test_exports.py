"""Lists as school systems export them. The names are invented."""

from pathlib import Path

import pytest

from tests.companion.classroom.roster.lists import children, reading_of, remarks

EXPORTS = Path(__file__).parent / "exports"
TWO = ["Tilda Marwick", "Osric Penhale"]
THREE = [*TWO, "Wren Okafor"]


def export(name):
    return (EXPORTS / f"{name}.csv").read_bytes()


@pytest.mark.parametrize(
    ("name", "expected", "left_out"),
    [
        ("first-name-heading-unknown", ["Maëlis Tourvel", "Anselme Brisard", "Oriane Quellec"], []),
        ("role-column", TWO, [4, 5]),
        ("nameless-row-under-header", TWO, [2, 3]),
        ("surname-forename", THREE, []),
        ("vorname-and-rufname", ["Edda Tannwald", "Jonte Kiesling"], []),
        ("same-id-twice", TWO, [3]),
        ("year-group", THREE, []),
    ],
)
def test_an_export_gives_its_children_and_a_remark_on_each_other_row(name, expected, left_out):
    assert children(export(name)) == expected
    entries = reading_of(export(name)).entries
    assert [entry.remark.row for entry in entries if not entry.taken] == left_out


def test_user_names_are_not_names():
    assert "No column with names" in remarks(export("header-as-child-username"), unclear=True)[0][1]


def test_a_turkish_windows_file():
    data = export("turkish-windows")
    assert "Windows-1252" in remarks(data)[0][1]
    assert children(data, encoding="cp1254") == [("Ayşe Yılmaz", "a"), ("Çağla Doğan", "b")]  # noqa: RUF001


def test_a_called_name_with_gaps_gives_way_to_the_first_name():
    text = "Nachname;Vorname;Rufname\nTannwald;Edda;\nKiesling;Jonte Ole;Jonte"
    assert children(text) == ["Edda Tannwald", "Jonte Ole Kiesling"]


def test_twins_with_one_family_id_are_two_children():
    assert children("ID,Name\n7,Tilda Marwick\n7,Osric Marwick") == [
        "Tilda Marwick",
        "Osric Marwick",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nom et prénom\nLéa MARTIN\nPaul DURAND", ["Léa MARTIN", "Paul DURAND"]),
        ("Name Vorname\nMüller Anna Lena\nvon Roth Jo", ["Anna Lena Müller", "Jo von Roth"]),
        ("Name;Rolle\nJo;Schüler\nAl;Klassensprecherin\nEva;Klassenlehrerin", ["Jo", "Al"]),
        (
            "ID,Name\nGroup 1\n1,Anna\nGroup 2\n2,Ben\nGroup 1\n3,Cem",
            [("Anna", "Group 1"), ("Ben", "Group 2"), ("Cem", "Group 1")],
        ),
        ("Anna\x08\n", ["Anna"]),
    ],
)
def test_lists_that_only_look_like_an_export(text, expected):
    assert children(text) == expected
