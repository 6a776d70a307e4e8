import pytest

from companion.base.errors import BadInput
from tests.companion.classroom.roster.lists import children, reading_of, remarks

BOTH = ["Zoë Weiß", "Kofi Mensah"]
GROUPED = [("Zoë Weiß", "A"), ("Kofi Mensah", "B")]


@pytest.mark.parametrize("separator", [",", ";", "\t", ", ", " ; "])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_every_separator_encoding_and_line_end(separator, encoding, end):
    text = "Class 3b, Mrs Oak\n\nName|Group\nZoë Weiß|A\n|\n\nKofi Mensah|B"
    assert children(text.replace("|", separator).replace("\n", end).encode(encoding)) == GROUPED


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Weiß\nKofi Mensah",
        "  Zoe\u0308\u00a0 Weiß \u200b\n\n\x1b[32mKofi Mensah\x1b[0m\n\x1a",
        "NAME:\nZoë Weiß\nKofi Mensah",
        "Schüler*innen\nZoë Weiß\nKofi Mensah",
        "Sunflowers\nNom de l’élève\nZoë Weiß\nKofi Mensah",
        "Pupils\nName\nZoë Weiß\nKofi Mensah",
        "Klasse 2a\nSchuljahr 2025/26\nZoë Weiß\nKofi Mensah",
        "Class list;;\nZoë;Weiß;\nKofi;Mensah;",
        "1. Zoë Weiß\n2) Kofi Mensah\n3.",
        "• Zoë Weiß\n- Kofi Mensah",
        "1.\tZoë Weiß\n2.\tKofi Mensah",
        "Weiß, Zoë\nMensah, Kofi",
        "Zoë Weiß\nMensah, Kofi",
        "Name\nWeiß, Zoë\nMensah, Kofi",
        "Name, Vorname\nWeiß, Zoë\nMensah, Kofi",
        '"Weiß, Zoë"\n"Mensah, Kofi"',
        "Zoë,Weiß\nKofi,Mensah",
        "Weiß;Zoë\nMensah;Kofi",
        "7;Zoë Weiß;04.03.2018;z@example.org;w\n8;Kofi Mensah;1.1.2019;k@example.org;m",
        "first_name,LastName\nZoë,Weiß\nKofi,Mensah",
        "Surname,Name\nWeiß,Zoë\nMensah,Kofi",
        "name\tlongName\tforeName\nWeiZoe\tWeiß\tZoë\nMenKof\tMensah\tKofi",
        "Nr.;Name;Vorname;Klasse\n1;Weiß;Zoë;3b\n2;Mensah;Kofi;3b",
        "NOM\tPRENOM\nWeiß\tZoë\nMensah\tKofi",
        "Name,First name\nZoë Weiß,Zoë\nKofi Mensah,Kofi",
        "Student,Name,Parent name\n17,Zoë Weiß,Eva Weiß\n18,Kofi Mensah,Ama Mensah",
        'Name,Address\nZoë Weiß,"1 Oak Lane\nElm; Town"\n="Kofi Mensah",',
        "Name;Notes\nZoë Weiß;nuts, milk, eggs\nKofi Mensah;a, b, c",
        "Name\nZoë Weiß\nPage 1 of 2\nName\nKofi Mensah\n-----\nTotal: 2\nStand: 1.9.2025",
        "Vorname;Name\nZoë;Weiß\nKofi;Mensah\n\nGesamt;2\n2 Schüler",
    ],
)
def test_a_list_without_groups(text):
    assert children(text) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nName;Gruppe\nZoë Weiß;A\nKofi Mensah;B",
        "groupe,prénom,nom\nA,Zoë,Weiß\nB,Kofi,Mensah",
        'Student Name,"Group (optional)"\n"Weiß, Zoë",A\n"Mensah, Kofi",B',
        "Name, Vorname;Team\nWeiß, Zoë;A\nMensah, Kofi;B",
        "Weiß, Zoë;A\nMensah, Kofi;B",
        "Zoë Weiß,A\nKofi Mensah,B",
        "Sunflowers\n\nZoë Weiß,A\nKofi Mensah,B",
        "Sunflowers\nZoë,Weiß,A\nKofi,Mensah,B",
        "```csv\nZoë Weiß,A\nKofi Mensah,B\n```",
        "Zoë Weiß, A\nKofi Mensah, B",
        "1\tZoë\tWeiß\tA\n2\tKofi\tMensah\tB",
        "Name,,Group\nFirst,Last,\nZoë,Weiß,A\nKofi,Mensah,B",
        "Schüler;;Gruppe\nNachname;Vorname\nWeiß;Zoë;A\nMensah;Kofi;B",
        "Pupil,Class\nName,Group\nZoë Weiß,A\nKofi Mensah,B",
        "Class 3b\nName,Group\nZoë Weiß,A\n\nOak School\nClass 3b\nName,Group\nKofi Mensah,B",
        "Teacher:,Mrs Oak\nDate:,1/9/2025\nPupil,Table\nZoë Weiß,A\nKofi Mensah,B",
    ],
)
def test_a_list_with_groups(text):
    assert children(text) == GROUPED


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mia\nMia\nBen", ["Mia", "Mia", "Ben"]),
        ("Gül\nŁukasz\nNguyễn\nЮлия\n李明", ["Gül", "Łukasz", "Nguyễn", "Юлия", "李明"]),
        ("Jo;Smith\nGül;Kind\nAda;Page", ["Jo Smith", "Gül Kind", "Ada Page"]),
        ("Nom Prénom\nLE GALL Maël\nDUPONT Léa", ["Maël LE GALL", "Léa DUPONT"]),
        ("Name,Vorname,Gruppe\nPage,Ellie,2", [("Ellie Page", "2")]),
        ("Nr,Name\n1,Child 1\n2,Child 2", ["Child 1", "Child 2"]),
        ("TJ Miller\nJo Smith", ["TJ Miller", "Jo Smith"]),
        ('Name\n"Sam Cole, Jr."\n=1+1\n<b>Jo</b>', ["Sam Cole, Jr.", "=1+1", "<b>Jo</b>"]),
        ("Mia,Red\nBen,red\nJo", [("Mia", "Red"), ("Ben", "Red"), "Jo"]),
        ("Mia;1.0\nBen;2", [("Mia", "1"), ("Ben", "2")]),
        ("Jo Li,Otters\nAl Wu,Seals", [("Jo Li", "Otters"), ("Al Wu", "Seals")]),
        ("Mia,Lions\nBen,Otters", [("Mia", "Lions"), ("Ben", "Otters")]),
        ("Kofi, Green\nAma, Red", [("Kofi", "Green"), ("Ama", "Red")]),
        ("Mia,Green\nBen,Brown", ["Mia Green", "Ben Brown"]),
        ("Mia,Li\nBen,Li\nJo,Wu\nAl,Ng\nCy,Oz", ["Mia Li", "Ben Li", "Jo Wu", "Al Ng", "Cy Oz"]),
        ("Max Planck Gymnasium\nTeacher,Anna Roth\nName,Group\nJo,A", [("Jo", "A")]),
        ("Gruppe 1:\nMia\nGruppe 2\nBen", [("Mia", "Gruppe 1"), ("Ben", "Gruppe 2")]),
    ],
)
def test_names_and_groups_of_all_sorts(text, expected):
    assert children(text) == expected


@pytest.mark.parametrize(
    ("text", "row", "cause"),
    [
        ("Name,Group\nMia,A\n\n,B", 4, "name is missing"),
        ("Name,Group\n,A", 2, "name is missing"),
        ("sep=,\nName,Group\nWeiß, Zoë,A", 3, "more cells than the header"),
        ("Mia\n04.03.2018", 2, "“04.03.2018” is not a name"),
        ("Name\nMia\n#REF!", 3, "not a name"),
        ("Name\n" + "a" * 101, 2, "too long"),
        ('Name\n"Mia\nBen\nJo"', 2, "several lines"),
        ("Mia\nJ\ufffdrg", 2, "garbled"),
        ("Name,Name\nMia,Ben", 1, "Columns 1 and 2"),
        ("Who,Group\nMia,A", 1, "No column with names"),
        ("Group\nRed\nBlue", 1, "No column with names"),
        ("Mia, Ben, Emma, Tom\nAnna, Leo, Max, Eva", 1, "Add a header"),
        ("Group 1,Group 2,Group 3\nKofi,Ama,Jo\nGül,Al,Cy", 1, "share a row"),
        ("Red,Blue\nKofi,Ama\nGül,Jo", 1, "share a row"),
        ("Girls,Boys\nAnna,Ben\nAma,Kofi\nEmma,Tom", 1, "share a row"),
        ("Group 1: Kofi, Ama, Jo\nGroup 2: Gül, Al, Cy", 1, "share a row"),
        ("First,Last\nMia,Roth\nLast,First\nLi,Ben", 3, "“Last First” is not a name"),
        ("Ben\nMia\nName\nZoë", 1, "above the header"),
        ("Mia Roth\nName,Group\nBen,A", 1, "above the header"),
        ("Class 2b\nKofi Mensah\nName\nBen Roth", 2, "above the header"),
        ("Kofi,A\nName,Group\nBen,A", 1, "above the header"),
        ("3b,Mia\nClass,Name\n3b,Ben", 1, "above the header"),
        ("Mia,Acorns\nBen,Ferns\nJo,Acorns", 1, "“Acorns” a last name or a group"),
        ("Mia\nBen,Ferns\nJo,Owls", 2, "“Ferns” a last name or a group"),
        ("Title\nName,Group\n", 2, "without a name"),
    ],
)
def test_what_is_unclear_has_its_row_and_cause(text, row, cause):
    number, said = remarks(text, unclear=True)[0]
    assert number == row
    assert cause in said


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("mac_roman", "Jörg Müller Bär Léa Chloé Zoë Noël Anaïs Weiß Émile Özlem Jérôme Benoît"),
        ("cp850", "Jörg Bär Léa Chloé Hélène Zoë Anaïs François Özlem"),
        ("cp1250", "Łukasz Michał Dąbrowski"),
        ("cp1251", "Иван Анна"),
    ],
)
def test_another_code_page_gets_a_remark_and_can_be_chosen(encoding, names):
    for name in names.split():
        data = f"Name\nMia\n{name}".encode(encoding)
        assert "Windows-1252" in remarks(data)[0][1], name
        assert children(data, encoding=encoding) == ["Mia", name]


def test_unicode_is_never_read_in_another_encoding():
    reading = reading_of("Zoë\nAyşe", encoding="cp1251")
    assert ([p.name for p in reading.pupils], reading.encoding) == (["Zoë", "Ayşe"], None)


def test_the_order_of_names_can_be_switched():
    text = "Name\nMüller Anna\nvan der Berg Jo\nWeiß, Zoë\nKofi"
    assert children(text, last_first=True) == ["Anna Müller", "Jo van der Berg", "Zoë Weiß", "Kofi"]
    assert children("JO Li\nAL Wu", last_first=False) == ["JO Li", "AL Wu"]


def test_names_on_one_line_are_several_children():
    assert children("Anna, Ben, Clara, David") == ["Anna", "Ben", "Clara", "David"]
    assert children("Jo,Smith,Otters") == [("Jo Smith", "Otters")]


def test_a_name_of_invisible_characters_is_no_child():
    assert children("Mia\n\u3164\u200d\n\u2800\nBen") == ["Mia", "Ben"]


def test_rare_letters_are_not_taken_for_garbled_ones():
    names = ["Miloš", "Dušan Šimić", "ŽELJKO", "Þórður", "Jääskeläinen", "Ka\u2018iulani"]
    names += ["D\u2018Angelo", "O\u2019Neill", "Jo „Joey“ Li", "Jo “Joey” Li"]
    assert children("\n".join(["Name", *names])) == names


def test_no_guess_is_silent():
    assert remarks("Year 2\nWeiß;Zoë\nTotal: 1") == [
        (2, "There is no header, so the columns are a guess."),
        (1, "Skipped: a title."),
        (3, "Skipped: a footer or a remark."),
    ]
    assert remarks("Name;Class\nWeiß, Zoë;2a\n=1+1;2b") == [
        (1, "The list names several classes. All of its children are read as one class."),
        (2, "“Weiß, Zoë” is read with the last name first."),
        (3, "“=1+1” is unusual for a name. It is kept as it is."),
    ]


def test_what_stands_above_the_header_is_ready_to_be_ticked():
    title, child, _ben = reading_of(
        "Sunny Meadows\n\nRoth;Mia;B\nName;Vorname;Team\nLi;Ben;A"
    ).entries
    assert (title.remark.text, title.taken) == (
        "Skipped as a title, but it could be a child.",
        False,
    )
    assert (child.name, child.group, child.taken) == ("Mia Roth", "B", False)


def test_a_row_that_stands_apart_is_pointed_out():
    assert [row for row, _text in remarks("Sunflowers\n\nMia\nBen\n\nBring boots")] == [1, 6]


def test_the_teacher_corrects_the_columns():
    assert children("Mensah;Kofi;Sun\nLi;Jo;Moon", None, ["last", "first", "unused"]) == [
        "Kofi Mensah",
        "Jo Li",
    ]


def test_an_open_quotation_does_not_swallow_the_class():
    with pytest.raises(BadInput, match="Row 3: A quotation mark opens"):
        reading_of('Name\nMia\n"Ben\nJo\n')
