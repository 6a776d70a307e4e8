"""The teacher's file on a disk that fails."""

import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from unittest.mock import patch

import pytest

from companion.base.clock import wall_clock
from companion.classroom.database import FILE_NAME, ClassDatabase
from companion.classroom.rounds import current_round
from companion.store import files
from companion.store.database import RETRY_SECONDS
from companion.store.good_copy import LEAST_SECONDS_APART
from tests.companion.classroom.school import A_WINS_A_ROUND, School
from tests.companion.store.family import full_disk
from tests.companion.store.harm import HARM, tear

DUELS = {"game": "duel", "one_round": True}


class OnDisk(School):
    def __init__(self, folder):
        self.folder, self.path = folder, folder / FILE_NAME
        super().__init__(path=self.path)

    @contextmanager
    def switched_off(self):
        self.database.close()
        yield
        self.database = ClassDatabase(self.path, mend=True)
        self.restart()

    def wait(self, seconds):
        for step in (0, seconds):
            self.clock.sleep(step)
            self.runner.tick()
            self.database.file.copy.wait()

    def on_disk(self, statement):
        with closing(sqlite3.connect(self.path)) as db, db:
            return [value for (value,) in db.execute(statement)]

    def files_with(self, text):
        return sorted(file.name for file in self.folder.iterdir() if text in file.read_bytes())


@pytest.fixture
def school(tmp_path):
    """With a good copy."""
    school = OnDisk(tmp_path)
    school.wait(LEAST_SECONDS_APART)
    assert f"{FILE_NAME}.good" in school.files_with(b"Ada Lind")
    yield school
    school.database.close()


def test_a_lesson_goes_on_from_memory_and_gets_no_receipts_until_it_is_saved(school):
    with full_disk():
        school.start(**DUELS)
        school.play(*A_WINS_A_ROUND)
        (result,) = school.lesson_clients["table-1"].unsent_results()
        assert not school.runner.record("table-1", result)
        school.wait(RETRY_SECONDS)
        assert (school.database.problems, school.results) == (["unsaved"], [result])
    school.wait(RETRY_SECONDS)
    assert school.on_disk("SELECT revision FROM assignments WHERE result NOT NULL") == [6]
    assert (school.database.problems, school.runner.record("table-1", result)) == ([], True)


def test_it_starts_on_a_full_disk_and_saves_as_it_stops(school):
    school.database.close()
    with full_disk():
        with school.switched_off():
            pass
        school.runner.classes.add("3a", [])
        assert school.database.problems == ["unsaved"]
    school.database.close()
    assert school.on_disk("SELECT name FROM classes") == ["2b", "3a"]


@pytest.mark.parametrize("harm", HARM)
def test_a_damaged_file_is_kept_and_the_last_good_copy_takes_over(school, harm):
    school.start(**DUELS)
    running = school.runner.round
    with school.switched_off():
        school.path.write_bytes(damaged := HARM[harm](school.path.read_bytes()))
    assert (school.database.problems, school.runner.round) == (["restored"], running)
    assert (school.folder / f"{FILE_NAME}.damaged-1").read_bytes() == damaged


@pytest.mark.parametrize("table", ["pupils", "lessons", "assignments", "places", "tables"])
@pytest.mark.parametrize(("problem", "lessons"), [("restored", 2), ("lost", 1)])
def test_damage_in_a_lesson_costs_no_child_no_table_and_none_of_its_results(
    school, table, problem, lessons
):
    runner = school.runner
    school.start(game="crossing")
    school.wait(LEAST_SECONDS_APART)
    newcomer = runner.classes.add_pupil(school.class_id, "Hana Ito")
    runner.remove_table("table-3")
    school.start([newcomer], minutes=20, **DUELS)
    school.play(*A_WINS_A_ROUND)
    school.collect()
    before = school.results, runner.round.sittings["table-2"].id
    if problem == "lost":
        school.database.file.copy.discard()
    torn = tear(school.database.file, table)

    runner.add_latecomer(newcomer, "table-2")

    assert school.database.problems == [problem]
    assert (school.folder / f"{FILE_NAME}.damaged-1").read_bytes() == torn
    with school.switched_off():
        school.table_ids.remove("table-3")
    stored = school.runner
    assert runner.round == stored.round
    assert (school.results, stored.round.sittings["table-2"].id) == before
    assert stored.round.sittings["table-2"].group[-1] == newcomer
    assert (len(stored.tables.all()), stored.seconds_left) == (2, 1200)
    stages = [lesson.stage for lesson in stored.lessons.of_class(school.class_id)]
    assert stages == ["playing", "ended"][:lessons]


def test_damage_a_second_time_is_mended_too(school):
    school.start(**DUELS)
    runner = school.runner
    for _ in range(2):
        tear(school.database.file, "pupils")
        assert current_round(runner.classes, runner.lessons, runner.tables) == runner.round
    assert files.times_set_aside(school.path) == 2


@pytest.mark.parametrize("harm", ["lessons SET plan = '['", "assignments SET result = x'7bff'"])
def test_a_row_that_cannot_be_read_is_left_out_and_kept(school, harm):
    school.start(**DUELS)
    with school.switched_off():
        school.on_disk(f"UPDATE {harm}")
    assert school.database.problems == ["set_aside"]
    school.start(**DUELS)
    assert school.on_disk("SELECT count(*) FROM lessons") == [2]


def test_reading_writes_nothing_and_the_last_change_reaches_the_copy_by_itself(school):
    def written():
        return {
            f.name: f.stat().st_mtime_ns for f in school.folder.iterdir() if "shm" not in f.name
        }

    school.runner.classes.add("3a", [("Hana Ito", None)])
    school.wait(LEAST_SECONDS_APART / 2)
    assert f"{FILE_NAME}.good" not in school.files_with(b"Hana Ito")
    school.wait(LEAST_SECONDS_APART / 2)
    assert f"{FILE_NAME}.good" in school.files_with(b"Hana Ito")
    before = written()
    school.runner.classes.all()
    school.runner.lessons.history(school.class_id)
    school.wait(2 * LEAST_SECONDS_APART)
    school.database.file.copy.wait()
    assert written() == before


def test_an_erased_child_is_in_no_file_now_or_later(school):
    school.runner.erase_pupil(school.pupils[0])
    assert school.files_with(b"Ada Lind") == []
    school.wait(0)
    assert school.files_with(b"Ada Lind") == []
    assert f"{FILE_NAME}.good" in school.files_with(b"Bo Park")


def test_an_erasing_that_is_cut_short_is_finished_by_the_next_start(school):
    with patch.object(school.database.file, "scrub"):
        school.runner.erase_class(school.class_id)
    with closing(ClassDatabase(school.path, mend=True)):
        assert school.files_with(b"Ada Lind") == []


def test_a_class_that_is_erased_from_memory_leaves_no_trace_later(school):
    school.start(**DUELS)
    read_only = patch.object(files, "remove", side_effect=OSError)
    with full_disk(), read_only:
        school.runner.erase_class(school.class_id)
        assert (school.database.problems, school.runner.lesson) == (["unsaved"], None)
    school.wait(RETRY_SECONDS)
    with patch.object(files, "write_whole", side_effect=OSError):  # no room for a new copy
        school.wait(0)
    assert school.files_with(b"Ada Lind") == []
    assert school.on_disk("SELECT count(*) FROM assignments") == [0]


def test_damage_that_an_erasing_meets_costs_no_earlier_lesson(school):
    for _ in range(2):
        school.start(**DUELS)
    school.wait(LEAST_SECONDS_APART)
    tear(school.database.file, "sqlite_autoindex_tables_1")
    school.runner.erase_pupil(school.pupils[0])
    assert len(school.runner.lessons.of_class(school.class_id)) == 2
    assert school.files_with(b"Ada Lind") == [f"{FILE_NAME}.damaged-1"]


def test_every_connection_deletes_securely_and_keeps_its_keys(school):
    def settings():
        return [
            school.database.rows(f"PRAGMA {name}") for name in ("secure_delete", "foreign_keys")
        ]

    seen = [settings()]
    with full_disk():
        school.start(**DUELS)
        seen.append(settings())
    school.wait(RETRY_SECONDS)
    seen.append(settings())
    tear(school.database.file, "classes")
    school.runner.classes.all()
    assert [*seen, settings()] == [[[(1,)], [(1,)]]] * 4


def test_damage_that_only_an_orderly_stop_finds_costs_no_class_and_no_new_name(school):
    school.runner.classes.add("3a", [("Hana Ito", None)])
    school.runner.rename_class(school.class_id, "2c")
    tear(school.database.file, "byes")
    with school.switched_off():
        pass
    assert list(school.runner.classes.all().values()) == ["2c", "3a"]
    assert school.database.problems == ["restored"]


def test_a_renamed_child_has_the_new_name_at_the_table_and_the_old_one_in_no_file(school):
    school.start(**DUELS)
    school.runner.change_pupil(school.pupils[0], "Edda Lind", None)
    assert school.runner.round.shown_as[school.pupils[0]] == "Edda"
    assert school.files_with(b"Ada Lind") == []


def test_a_lesson_carries_the_date_that_a_browser_has_told(school):
    wall_clock.set(datetime(2031, 5, 4, 9, tzinfo=UTC))
    school.start(**DUELS)
    assert school.on_disk("SELECT started FROM lessons")[0].startswith("2031-05-04")
