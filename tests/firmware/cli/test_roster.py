import json

import pytest


def test_json_has_the_children_in_order_and_remarks_go_elsewhere(woodlight, tmp_path):
    file = tmp_path / "3b.csv"
    file.write_bytes("Klasse 3b\nName;Vorname;Gruppe\nWeiß;Zoë;1\nLi;Jo;\n".encode("cp1252"))
    status, output, errors = woodlight("roster", file, "--json")
    assert not status
    pupils = [{"name": "Zoë Weiß", "group": "1"}, {"name": "Jo Li", "group": None}]
    assert json.loads(output) == {"pupils": pupils}
    encoding, title = errors.splitlines()
    assert "Windows-1252" in encoding
    assert title == f"woodlight: {file}: Row 1: Skipped: a title."


def test_the_table_shows_columns_and_children(woodlight, tmp_path):
    file = tmp_path / "list.txt"
    file.write_text("Name,Age\n[bold]Mia,7\n")
    status, output, _errors = woodlight("roster", file)
    assert not status
    assert "Column 2 (Age): Not used" in output
    assert "[bold]Mia" in output


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Name,Group\nMia,A\n,B\n", "Row 3: The name is missing."),
        ("", "The list is empty."),
        (None, "cannot be read: No such file or directory"),
    ],
)
def test_bad_input_gets_one_line(woodlight, tmp_path, content, cause):
    file = tmp_path / "list.csv"
    if content is not None:
        file.write_text(content)
    assert woodlight("roster", file, "--json") == (2, "", f"woodlight: {file}: {cause}\n")
