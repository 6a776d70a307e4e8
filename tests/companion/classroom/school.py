"""A room whose tables sit at desks in this process, on a fake clock."""

from companion.classroom.database import ClassDatabase
from companion.classroom.lesson_client import LessonClient
from companion.classroom.lesson_runner import LessonRunner
from companion.classroom.plan import Plan
from companion.games import GAMES
from companion.store.store import Store
from companion.table.tables import Tables
from tests.clock import FakeClock

NAMES = ["Ada Lind", "Bo Park", "Cem Aras", "Dora Eck", "Eli Roth", "Finn Sand", "Gül Tan"]
A_WINS_A_ROUND = ["deal", "turn basket-4", "pass", "turn basket-5", "pass", "turn basket-6"]


class School:
    def __init__(self, count=3, names=NAMES, path=":memory:"):
        self.clock = FakeClock()
        self.database = ClassDatabase(path, mend=path != ":memory:")
        self.store = Store(":memory:", GAMES)
        self.table_ids = [f"table-{number}" for number in range(1, count + 1)]
        self.restart()
        self.class_id = self.runner.classes.add("2b", [(name, None) for name in names])
        self.pupils = [pupil.id for pupil in self.runner.classes.pupils(self.class_id)]

    def restart(self):
        self.runner = LessonRunner(self.database, self.clock.now)
        self.tables = Tables(self.store, GAMES, self.clock.now)
        self.lesson_clients = {
            table_id: self._lesson_client(table_id) for table_id in self.table_ids
        }

    def start(self, absent=(), **plan):
        plan = Plan(**plan)
        seating = self.runner.seater.propose(self.class_id, plan, absent)
        self.runner.start(self.class_id, plan, seating)
        return seating

    def view(self, table_id="table-1"):
        return self.tables.view(table_id)

    def play(self, *moves, at="table-1"):
        for move in moves:
            with self.tables.table(at) as table:
                verdict = table.play(move, self.clock.now())
        return verdict

    def collect(self, acknowledge=True):
        """Carries every result that is due to the teacher, and gives how many there were."""
        due = [
            (at, result)
            for at, lesson_client in self.lesson_clients.items()
            for result in lesson_client.unsent_results()
        ]
        for table_id, result in due:
            self.runner.record(table_id, result)
            if acknowledge:
                self.lesson_clients[table_id].acknowledge(result.assignment, result.revision)
        return len(due)

    @property
    def results(self):
        lesson = self.runner.lessons.of_class(self.class_id)[0]
        return [s.result for s in self.runner.lessons.sittings(lesson.id) if s.result]

    def _lesson_client(self, table_id):
        class_tables = self.runner.tables
        class_tables.add(table_id, "screen")
        class_tables.set_online(table_id, True)
        self.tables.open(table_id)
        lesson_client = LessonClient(
            self.tables, table_id, lambda report: class_tables.hear(table_id, report), lambda: None
        )
        self.runner.attach(table_id, lesson_client)
        return lesson_client
