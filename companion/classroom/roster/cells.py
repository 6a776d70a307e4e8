"""Tidies what stands in a cell."""

import re
import unicodedata
from functools import lru_cache
from itertools import takewhile

from companion.base.text import is_visible

# Terminal colours, controls, direction marks and other invisibles.
# The joiners stay, because Persian names need them.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how some programs stop Excel from converting a value
_MARKER = re.compile(r"(?:\(?\d{1,4}(?:[.):]\s?|\s[-–]\s|\s)|[-–—*+>]\s|[•·◦▪●○■□☐\uf0b7]\s?)+")
_PARTICLE = re.compile("v[ao]n|de[lnr]?|d[aiou]|dos|l[ae]|zu|te[nr]|al|el|ben", re.I)
_SUFFIX = re.compile(r"(jr|sr|jun|sen|ii|iii|iv)\.?", re.I)


def tidy(cell: str) -> str:
    """Keeps the line breaks, which tell of a stray quotation mark."""
    if not is_visible(cell):
        return ""
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", cell))
    text = "\n".join(filter(None, map(one_line, text.split("\n"))))
    kept = _KEPT_AS_TEXT.fullmatch(text)
    return kept[1].strip() if kept else text


def one_line(text: str) -> str:
    return " ".join(text.split())


def group_name(text: str) -> str:
    """Some programs write the number 2 as 2.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", one_line(text))


@lru_cache(maxsize=64)  # each cell is held against several patterns in a row
def folded(text: str) -> str:
    """Lower-case words without accents or punctuation, for comparing."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold())
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", bare))


def without_marker(text: str) -> str:
    """Takes off a list's number or bullet."""
    marker = _MARKER.match(text)
    rest = text[marker.end() :] if marker else text
    return rest if rest[:1].isalpha() else text


def is_data(text: str) -> bool:
    """A number, a date, an e-mail address or a spreadsheet's error: surely nobody's name."""
    return bool(re.fullmatch(r"[\d\s.,:/()+-]+|[^\s@]+@[^\s@]+|#[A-Z/0]+[!?]?", text))


def is_wording(text: str) -> bool:
    return any(map(str.isalpha, text)) and not is_data(text)


def turned_at_comma(name: str) -> str:
    """Turns "Müller, Anna" into "Anna Müller"."""
    last, _comma, first = (part.strip() for part in name.partition(","))
    plain = all(re.fullmatch(r"[^\W\d_][^,;=\d]*", part) for part in (last, first))
    return f"{first} {last}" if plain and not _SUFFIX.fullmatch(first) else name


def turned_at_capitals(name: str) -> str:
    """Turns "LE GALL Léa", as French lists have it, into "Léa LE GALL"."""
    words = name.split()
    count = next((n for n, word in enumerate(words) if not word.isupper()), 0)
    is_initials = sum(map(str.isalpha, "".join(words[:count]))) < 2 or "." in "".join(words[:count])
    if is_initials or not words[count].istitle():
        return name
    return " ".join(words[count:] + words[:count])


def turned(name: str) -> str:
    """Turns "van der Berg Anna Lena" into "Anna Lena van der Berg". Capitals know better."""
    words, at_capitals = name.split(), turned_at_capitals(name)
    if at_capitals != name or (words[-1].isupper() and not name.isupper()):
        return at_capitals
    cut = 1 + len(list(takewhile(_PARTICLE.fullmatch, words[:-2])))
    return " ".join(words[cut:] + words[:cut])
