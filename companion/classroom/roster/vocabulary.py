"""The words by which headers, titles and footers are known, in English, German and French.

All of them are written as `folded` gives them.
"""

import re
from typing import Literal

from companion.classroom.roster.cells import folded
from companion.classroom.roster.reading import Row

Meaning = Literal["name", "first", "last", "child", "group", "class", "other"]

_CHILD = (
    "(?:pupils?|students?|child|children|learners?|kids?|players?|kind(?:er|es)?"
    "|schue?lers?(?: ?in(?:nen)?)?|schue?lerinnen und schue?ler|sus|eleves?|enfants?)"
)
_FIRST = (
    "(?:(?:first|given|christian|fore) ?names?|first|vornamen?|rufname|(?:premier )?prenoms?)"
    "(?: s| n| 1)?"
)
_LAST = (
    "(?:(?:last|family|sur) ?names?|last|nachnamen?|familiennamen?|zuname|noms? de famille"
    "|l[ao]ng ?name)"  # in timetable programs, where "name" is a login
)
_NAME = "(?:names?|namen|noms?)"
_GROUP = "(?:groups?|gruppen?|groupes?|teams?|equipes?|tables?|tisch|tischgruppe|ilots?)"
_ID = f"(?:{_CHILD}|sis|sourced|user)? ?id|identifiant"
_AND = "(?: and| und| et| u)?"


def _of_a_child(words: str) -> str:
    return (
        f"(?:{_CHILD}(?: s)? ?)?(?:legal |preferred )?(?:{words})"
        f"(?: (?:of |of the |des |der |de l |d |des der )?{_CHILD})?"
    )


_HEADINGS: dict[Meaning, str] = {
    "first": _of_a_child(_FIRST),
    "last": _of_a_child(_LAST),
    "name": _of_a_child(
        f"{_NAME}|full ?name|(?:vollstae?ndiger|voller) name|nom complet|vor und (?:nach|zu)name"
        f"|(?:{_NAME} )?(?:{_FIRST}{_AND} (?:{_LAST}|{_NAME})|(?:{_LAST}|{_NAME}){_AND} {_FIRST})"
    ),
    "child": _CHILD,
    "class": "class|klasse|classe|form|grade|year|(?:year|age) group|division|niveau|jahrgang",
    "group": f"(?:\\w+ )?{_GROUP}(?: (?:name|no|nr|n|number|optional|de \\w+))?"
    "|(?:lern|arbeits|spiel)gruppe|gruppenname|nom du groupe",
    "other": f"(?:{_CHILD} )?(?:no|nr|n|num|number|nummer|numero|lfd nr)|{_ID}|e ?mail(?: \\w+)?"
    "|user ?name|login|benutzername"
    "|courriel|birthday|birth ?date|date of birth|dob|born|geburts(?:tag|datum)|geb(?: datum)?"
    "|date de naissance|nee? (?:e )?le|age|alter|gender|sexe?|geschlecht|notes?|comments?"
    "|bemerkung(?:en)?|remarques?|phone|telefon|telephone|add?resse?|middle name|score|date|datum",
}
_PATTERNS = {meaning: re.compile(words) for meaning, words in _HEADINGS.items()}
_DETAILS = {
    "id": _ID,
    "role": "role|rolle|(?:user )?type|profil",
    "grown-up": r"(?:\w+ )?(?:teacher|parent|guardian|relative|aide|staff|admin\w*|proctor"
    r"|eltern\w*|\w*lehr(?:er|erin|kraft)|erzieher\w*|enseignante?|professeure?|responsable)",
    "called": r"rufname|preferred .*",
    "last first": f"(?:{_LAST}|{_NAME}){_AND} {_FIRST}",
}

_TITLE = re.compile(
    r"\b(?:class|classe|klasse|(?:klassen|namens|schue?ler)liste|liste (?:de|des|der)|list of"
    rf"|{_CHILD} list|roster|school|\w*schule|schuljahr|ecole|teacher|lehrer(?:in)?|lehrkraft"
    r"|enseignante?|(?:grade|year|room) \d+|(?:19|20)\d\d|c[em][12]"
    r"|primary|elementary|academy|gymnasium|college|lycee)\b"
    r"|^(?:term|subject|room|fach|raum|matiere|salle)\b"
    r"|^(?:mr|mrs|ms|miss|frau|herr|mme|madame|monsieur) |^\d\d? ?[a-z]$"
)
_HEADS = rf"\d+ (?:{_CHILD}|rows?|zeilen|lignes|girls|boys|madchen|jungen|filles|garcons)"
_FOOTER = re.compile(
    r"(?:(?:grand )?total|summe|gesamt\w*|insgesamt|anzahl|effectifs?)(?: .*\d.*)?"
    r"|(?:page|seite|stand|date|datum|sum|count) \d.*|(?:as of|number of|nombre d) .*\d.*"
    r"|(?:printed|exported|generated|created|(?:last )?updated|gedruckt|erstellt|exportiert"
    r"|imprimee?|editee?|exportee?|mis a jour|end of|ende der|fin de|source|signature"
    r"|unterschrift|teacher|klassenlehrer(?:in)?|lehrerin|enseignante?|points possible)\b.*"
    rf"|{_HEADS}(?: (?:{_HEADS}|in total|insgesamt|au total|davon|dont))*"
)
_SECTION = re.compile(rf"{_GROUP} (\w+)|(\w+) (?:group|team|table|gruppe)")
_GROUP_NAME = re.compile(
    rf".*\b{_GROUP}\b.*|[a-z]?\d{{1,2}}[a-z]?|[a-z]|red|blue|yellow|orange|purple|rot|blau|gelb"
    "|rouge|bleue?s?|jaunes?|verte?s?|foxes|owls|hedgehogs|squirrels|bears|rabbits|fuchse|eulen"
    "|igel|baren|hasen|eichhornchen|renards|hiboux|herissons|ecureuils|lapins"
    "|otters|seals|lions|tigers|pandas|wolves|badgers|eagles|dolphins|penguins|bees|ants|frogs"
    "|butterflies|elephants|giraffes|zebras|monkeys|koalas|turtles|sharks|whales|dragons|cats|dogs"
    "|lowen|wolfe|dachse|delfine|pinguine|bienen|frosche|elefanten|giraffen|affen|mause|katzen"
    "|loups|tigres|loutres|dauphins|abeilles|papillons|girafes|tortues|chats|chouettes"
    "|circles|squares|triangles|stars|sonne|mond|sterne|soleil|lune|etoiles|lila|rouges|violets"
)
_GROUP_OR_SURNAME = re.compile(
    "green|brown|white|black|gr[ae]y|pink|gold|silver|grun|braun|weiss|schwarz|grau|blanc|noir|rose"
    "|violet|fox|wolf|fuchs|adler|tiger|stern|sun|moon|star|robins|renard"
)

# Only to tell first names from last names where there is no header. The guess is always shown.
_GIVEN_NAMES = re.compile(
    "adele|ahmed|alex|ali|alice|amelia|amelie|amir|ana|anna|anne|anton|ava|ben|camille|carla"
    "|charlie|charlotte|chloe|clara|daniel|david|elena|elias|ella|emil|emilia|emily|emma|ethan"
    "|eva|fatima|felix|finn|freya|gabriel|grace|greta|hanna|hannah|harry|henry|hugo|ida|ines"
    "|isla|jack|jade|jakob|james|jan|jean|john|jonas|jules|julia|lara|laura|lea|lena|leo|leon"
    "|leonie|liam|lily|lina|lisa|louis|louise|luca|lucas|lucy|luis|lukas|manon|maria|marie|mary"
    "|mateo|max|maya|mia|mila|mohammed|nina|noah|nora|oliver|olivia|omar|oscar|paul|raphael|sam"
    "|sara|sarah|sofia|sophia|sophie|theo|tim|tom|yusuf|zoe"
)


def meaning_of(cell: str) -> Meaning | None:
    """What a column with this heading holds. A remark in brackets does not count."""
    if cell == "#":
        return "other"
    words = folded(re.sub(r"\([^()]*\)", " ", cell[:200]))
    return next((meaning for meaning, known in _PATTERNS.items() if known.fullmatch(words)), None)


def says(cell: str, detail: str) -> bool:
    return bool(re.fullmatch(_DETAILS[detail], folded(cell)))


def header_strength(row: Row) -> int:
    """It grows with the headings in the row, and is 0 if the row is no header."""
    filled = row.filled
    meanings = [meaning for cell in filled if (meaning := meaning_of(cell))]
    if not meanings or any(map(is_given_name, filled)):
        return 0
    if meanings == ["child"] and meaning_of(filled[0]) is None:  # Kind is a surname too
        return 0
    if {"name", "first", "last", "child"}.intersection(meanings):
        return len(meanings) + 1
    has_group = any(re.fullmatch(_GROUP, folded(cell)) for cell in filled)
    has_others = "other" in meanings and len(filled) > 1
    has_values = any(re.search(r"\d", cell) for cell in filled)
    return int((has_group or has_others) and not has_values)


def is_title(text: str) -> bool:
    return text.startswith(("#", "```")) or text.endswith(":") or bool(_TITLE.search(folded(text)))


def is_footer(text: str) -> bool:
    return text.startswith("# ") or bool(_FOOTER.fullmatch(folded(text)))


def is_section(text: str) -> bool:
    """Such as "Group 2", on a line above its children."""
    return bool(_SECTION.fullmatch(folded(text)))


def is_group_name(text: str) -> bool:
    return bool(_GROUP_NAME.fullmatch(folded(text)))


def may_be_group_name(text: str) -> bool:
    """Green is a surname too."""
    return is_group_name(text) or bool(_GROUP_OR_SURNAME.fullmatch(folded(text)))


def is_given_name(text: str) -> bool:
    return bool(_GIVEN_NAMES.fullmatch(folded(text).partition(" ")[0]))
