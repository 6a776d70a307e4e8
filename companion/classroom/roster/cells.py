"""Tidies what stands in a cell."""

import re
import unicodedata

# Terminal colours, controls, direction marks and other invisibles.
# The joiners stay, because Persian names need them.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how some programs stop Excel from converting a value
_MARKER = re.compile(r"(?:\(?\d{1,4}(?:[.):]\s?|\s[-–]\s|\s)|[-–—*+>]\s|[•·◦▪●○■□☐\uf0b7]\s?)+")
_SUFFIX = re.compile(r"(jr|sr|jun|sen|ii|iii|iv)\.?", re.I)
_LETTER = r"[^\W\d_]"
_CONSONANT = "[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]"
# What other encodings look like in Windows-1252. Excel offers Macintosh and MS-DOS for CSV.
_GARBLED = re.compile(
    "|".join(
        [
            f"\ufffd|{_LETTER}[?][a-z]",  # a letter that the encoding lacked
            "[ÃÅ][\xa1-\xbf\u0152-\u0192\u2013-\u2122]",  # UTF-8
            f"{_LETTER}[\u201a\u02c6\u2039ƒ„‡‰™§³¹¿]",  # a sign for a letter
            f"[ƒ…†™£][a-z]|{_LETTER}[”•][a-z]",  # the same, where a name could end in the sign
            f"[a-z][ŠŽŸ]|{_LETTER}[ŠŽŸ][a-z]|{_CONSONANT}š{_CONSONANT}",  # Macintosh: ä é ü ö
            f"[a-z]\u2018(?:{_CONSONANT}|$| )",  # Macintosh: ë
            r"(?<!\S)[À-ÿ]{3,}(?!\S)",  # another alphabet
        ]
    )
)


def tidy(cell: str) -> str:
    """Keeps the line breaks, which tell of a stray quotation mark."""
    if not cell:
        return cell
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", cell))
    text = "\n".join(filter(None, map(one_line, text.split("\n"))))
    kept = _KEPT_AS_TEXT.fullmatch(text)
    return kept[1].strip() if kept else text


def one_line(text: str) -> str:
    return " ".join(text.split())


def group_name(text: str) -> str:
    """Some programs write the number 2 as 2.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", one_line(text))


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


def is_garbled(text: str) -> bool:
    return bool(_GARBLED.search(text))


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
