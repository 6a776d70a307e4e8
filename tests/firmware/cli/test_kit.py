import errno
from pathlib import Path

import pytest

from companion.base.language import spoken
from companion.kit import BOOKLETS
from tests.companion.kit.reading import pages_of, printed


@pytest.fixture
def quickly(monkeypatch):
    """Each file holds what was asked for, in place of its drawings."""
    monkeypatch.setattr(
        "firmware.cli.kit.booklet_pdf", lambda *asked: " ".join([*asked, spoken.get()]).encode()
    )


def test_the_kit_is_written_and_listed(woodlight, tmp_path, monkeypatch):
    # The real files, shared with the tests that measure them.
    monkeypatch.setattr("firmware.cli.kit.booklet_pdf", lambda *a: printed(*a, spoken.get()))
    out = tmp_path / "new" / "kit"
    status, listing, _ = woodlight("kit", "--out", out, "--paper", "Letter", "--language", "fr")
    assert not status
    assert {path.name for path in out.iterdir()} == {
        f"woodlight-{n}-letter-fr.pdf" for n in BOOKLETS
    }
    assert f"{out / 'woodlight-cards-letter-fr.pdf'}  (5 sheets, both sides)" in listing
    for path in out.iterdir():
        assert str(path) in listing
        pages = pages_of(path.read_bytes())
        assert round(pages[0].width) == 216
        assert "En taille réelle" in pages[0].text()
        assert not any("…" in page.text() for page in pages)


def test_by_default_both_papers_are_written_in_english(woodlight, tmp_path, quickly):
    woodlight("kit", "--out", tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        f"woodlight-{name}-{paper}-en.pdf": f"{name} {paper} en"
        for name in BOOKLETS
        for paper in ("a4", "letter")
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--out", "notes.txt"], "notes.txt: is a file"),
        (["--out", "notes.txt/kit"], "notes.txt/kit: cannot be written: Not a directory"),
        (["--out", "x" * 300], "cannot be written: File name too long"),
        (["--out", "taken"], "woodlight-guide-a4-en.pdf: cannot be written: Is a directory"),
        (["--out", "kit", "--paper", "a3"], "'a3' is not one of"),
        (["--out", "kit", "--language", "it"], "'it' is not one of"),
        ([], "Missing option '--out'"),
    ],
)
def test_what_cannot_work_gets_one_line(
    woodlight, tmp_path, monkeypatch, quickly, arguments, cause
):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("mine")
    Path("taken/woodlight-guide-a4-en.pdf").mkdir(parents=True)
    before = sorted(tmp_path.rglob("*"))
    status, _, err = woodlight("kit", *arguments)
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err
    assert sorted(tmp_path.rglob("*")) == before


def test_a_full_disk_leaves_the_old_file_whole(woodlight, tmp_path, monkeypatch, quickly):
    old = tmp_path / "woodlight-guide-a4-en.pdf"
    old.write_text("last week's")

    def fill_up(path, _contents):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    status, _, err = woodlight("kit", "--out", tmp_path)
    assert (status, err) == (2, f"woodlight: {old}: cannot be written: No space left on device\n")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["last week's"]
