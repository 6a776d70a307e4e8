"""What `woodlight roster` costs for the longest list, with and without a header."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.replay import cost
from tests.bench.row import Row

NAMES = 19_990


def rows():
    spelt = (str(n).translate(str.maketrans("0123456789", "abcdefghik")) for n in range(NAMES))
    names = "\n".join(f"Wren O{letters}" for letters in spelt)
    with TemporaryDirectory() as folder:
        file, seconds = Path(folder) / "list.txt", []
        for text in (names, f"Name\n{names}"):
            file.write_text(text)
            seconds.append([cost("roster", file, *flags)[0] for flags in ([], ["--json"])])
    (bare, bare_json), (headed, headed_json) = seconds
    yield Row(
        f"`roster` of {NAMES:,} bare names, processor; with `--json`",
        f"{bare:.1f} s; {bare_json:.1f} s. With a header, {headed:.1f} s; {headed_json:.1f} s",
        "",
        "1.5× those",
        bare <= 1.5 * headed and bare_json <= 1.5 * headed_json,
    )
