"""A table's side of a lesson, with the test as the teacher and the broker."""

import pytest
from msgspec.structs import replace

from companion.classroom.messages import Assignment, Orders, Report
from companion.games import GAMES
from companion.model.inputs import Pressed
from companion.model.lesson import Result
from companion.store.store import Store
from companion.table.tables import TableContext, Tables
from firmware.mqtt.messages import Helped, Online, Receipt, Undo
from firmware.mqtt.order_handler import LET_GO_SECONDS, RESEND_SECONDS, OrderHandler
from tests.clock import FakeClock
from tests.companion.classroom.school import A_WINS_A_ROUND

DUEL = Assignment("1" * 36, {"game": "duel"}, (), one_round=True)
B_WINS_A_ROUND = ["deal", "turn basket-1", "pass", "turn basket-2", "pass", "turn basket-3"]


class PiTable:
    def __init__(self):
        self.clock = FakeClock()
        self.store = Store(":memory:", GAMES)
        self.restart()
        self.meet_teacher()

    def restart(self):
        self.home = TableContext(Tables(self.store, GAMES, self.clock.now), "home")
        self.home.tables.open("home")
        self.order_handler = OrderHandler(self.home, lambda: None)

    def meet_teacher(self, assignment=DUEL, paused=False):
        self.hear(Orders(assignment, paused), Online(online=True))

    def hear(self, *messages):
        for message in messages:
            self.order_handler.hear(message)
        self.order_handler.tick()

    def wait(self, seconds):
        self.clock.sleep(seconds)
        self.order_handler.tick()

    def play(self, *moves):
        with self.home.table() as table:
            return {table.play(move, self.clock.now()) for move in moves}

    def results(self):
        return [message for message in self.order_handler.news() if isinstance(message, Result)]


@pytest.fixture
def table():
    return PiTable()


def test_a_result_is_sent_again_until_its_receipt_comes(table):
    table.play(*A_WINS_A_ROUND)
    (result,) = table.results()
    assert table.results() == []
    table.wait(RESEND_SECONDS)
    assert table.results() == [result]
    table.hear(Receipt(DUEL.id, result.revision))
    table.wait(RESEND_SECONDS)
    assert table.results() == []


def test_a_pause_is_let_go_without_the_teacher_and_returns_with_them(table):
    table.meet_teacher(paused=True)
    table.wait(10 * LET_GO_SECONDS)
    table.hear(Online(online=False))
    table.wait(LET_GO_SECONDS - 1)
    assert table.play("deal") == {"paused"}
    table.wait(1)
    assert table.play("deal") == {"ok"}
    table.hear(Online(online=True))
    assert table.play("pass") == {"paused"}


def test_what_is_played_after_time_was_up_and_the_teacher_left_does_not_count(table):
    table.play("deal")
    table.meet_teacher(replace(DUEL, closed=True))
    table.order_handler.cut_off()
    table.wait(LET_GO_SECONDS)
    assert table.play("turn basket-4") == {"ok"}
    table.meet_teacher(replace(DUEL, closed=True))
    assert [result.revision for result in table.results()] == [1]


def test_more_time_makes_it_count_again(table):
    table.meet_teacher(None)
    table.hear(Receipt(DUEL.id, table.results()[0].revision))
    table.meet_teacher(None)
    assert table.results() == []
    table.meet_teacher()
    table.play(*A_WINS_A_ROUND)
    assert [result.winner for result in table.results()] == ["a"]


def test_play_after_the_lesson_leaves_its_result_alone(table):
    table.play("deal")
    table.meet_teacher(None)
    table.hear(Receipt(DUEL.id, table.results()[0].revision))
    table.play(*A_WINS_A_ROUND[1:])
    assert table.results() == []


def test_a_table_that_restarts_alone_and_plays_on_reports_its_one_round(table):
    table.play("deal", "turn basket-4", "pass")
    table.restart()
    assert table.play(*A_WINS_A_ROUND[3:], *B_WINS_A_ROUND) == {"ok"}
    assert table.home.view.state.tokens == {"a": 1, "b": 1}
    table.meet_teacher()
    (result,) = table.results()
    assert (result.winner, result.state.tokens) == ("a", {"a": 1, "b": 0})


def test_a_restart_does_not_report_a_game_that_is_still_on(table):
    table.play("deal")
    table.restart()
    table.hear(Online(online=True))
    assert table.results() == []
    table.meet_teacher()
    assert table.results() == []


def test_three_taps_of_choose_call_the_teacher_who_helps_and_undoes(table):
    table.play("deal", "pass")
    called = []
    for _ in range(3):
        table.home.tables.handle("home", Pressed("choose"))
        table.order_handler.tick()
        called.append(table.home.view.wants_help)
    assert called == [False, False, True]
    assert [event.kind for event in table.home.view.cue.events] == ["called"]
    (report,) = [message for message in table.order_handler.news() if isinstance(message, Report)]
    assert (report.wants_help, report.refusals) == (True, 0)
    table.hear(Helped(), Undo(table.home.view.version))
    assert (table.home.view.wants_help, table.home.view.state.to_move) == (False, "a")


def test_orders_for_a_game_that_does_not_exist_are_dropped_once(table, caplog):
    table.meet_teacher(Assignment("2" * 36, {"game": "chess"}, ()), paused=True)
    table.wait(1)
    assert (table.play("deal"), caplog.text.count("Dropped")) == ({"ok"}, 1)
