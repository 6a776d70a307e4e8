"""The room as the dashboard and the projector show it."""

from typing import Any

from msgspec import Struct

from companion.base.language import _, ngettext
from companion.classroom.context import TeacherContext
from companion.classroom.groups import has_two_sides
from companion.classroom.lessons import StoredLesson
from companion.classroom.overview import Overview, Standing
from companion.classroom.results import teaching_of
from companion.games import GAMES
from companion.store.store import DEVICE_ONLY
from companion.words.names import ANIMALS
from web.teacher.dashboard.words import STATUSES, score, table_name
from web.teacher.warnings import Warnings

WISHES = f"{DEVICE_ONLY}projector"

Json = dict[str, Any]


class Wishes(Struct, frozen=True, forbid_unknown_fields=True):
    """What the projector shows beyond what anyone may see."""

    names: bool = False
    code: bool = False


class Pictures:
    """Drawing takes neither the room's lock nor the tables', so it may run in the event loop."""

    def __init__(self, context: TeacherContext) -> None:
        self._room, self._tables = context.room, context.tables
        self._overview = Overview(context.room)
        self._warnings = Warnings(context)
        with context.tables.store() as store:
            self._wishes = store.load(WISHES, Wishes) or Wishes()

    def wish(self, wishes: Wishes) -> None:
        with self._tables.store() as store:
            store.save(WISHES, wishes)
            self._wishes = wishes
        self._room.changed()

    def dashboard(self) -> Json:
        lesson, standings = self._room.lesson, self._overview.standings()
        needy = [str(each.station.number) for each in standings if each.needs_the_teacher]
        call = ngettext("Table {numbers} needs you.", "Tables {numbers} need you.", len(needy))
        return {
            "lesson": lesson and self._lesson(lesson, names=True) | self._handles(lesson),
            "tables": [self._card(standing, lesson) for standing in standings],
            "call": call.format(numbers=", ".join(needy)) if needy else "",
            "projector": self._wishes,
            "warnings": self._warnings(),
        }

    def projector(self) -> Json:
        return self._wall(self._wishes)

    def public(self) -> Json:
        """The projector's picture for a device that has not given the PIN."""
        return self._wall(Wishes())

    def _wall(self, wishes: Wishes) -> Json:
        lesson, standings = self._room.lesson, self._overview.standings()
        shown = [each for each in standings if (each.sitting if lesson else each.station.online)]
        return {
            "lesson": lesson and self._lesson(lesson, wishes.names),
            "tables": [
                {
                    "number": each.station.number,
                    "name": table_name(each.station.number),
                    "progress": each.progress,
                    "finished": each.finished,
                    "seats": self._seats(each, lesson) if wishes.names else [],
                }
                for each in shown
            ],
            "code": wishes.code,
        }

    def _lesson(self, lesson: StoredLesson, names: bool) -> Json:
        room, plan = self._room, lesson.plan
        title = [_(GAMES[plan.game].title)]
        if plan.one_round or lesson.round > 1:
            title.append(_("Round {round}").format(round=lesson.round))
        bye = room.round.shown_as.get(room.round.bye or 0) if names else None
        return {
            "game": plan.game,
            "walker": GAMES[plan.game].drawing,
            "goal": teaching_of(plan.game).goal,
            "title": " · ".join(title),
            "stage": lesson.stage,
            "seconds_left": room.seconds_left,
            "hazelnuts": self._overview.hazelnuts() if not has_two_sides(plan.game) else None,
            "watching": _("{name} watches this round.").format(name=bye) if bye else "",
        }

    def _handles(self, lesson: StoredLesson) -> Json:
        return {
            "id": lesson.id,
            "class_id": lesson.class_id,
            "round": lesson.round,
            "here": self._room.round.here,
            "plan": lesson.plan,
            "can_go_on": lesson.can_go_on,
        }

    def _card(self, standing: Standing, lesson: StoredLesson | None) -> Json:
        station, report = standing.station, standing.station.report
        drawing, words = STATUSES[standing.status]
        is_ours = bool(report and standing.sitting and report.assignment == standing.sitting.id)
        return {
            "id": station.id,
            "number": station.number,
            "name": table_name(station.number),
            "kind": station.kind,
            "online": station.online,
            "tablet": station.tablet,
            "version": report.version if report else None,
            "status": standing.status,
            "drawing": drawing,
            "words": _(words),
            "needs_you": standing.needs_the_teacher,
            "group": standing.sitting.group if standing.sitting else (),
            "seats": self._seats(standing, lesson),
            "to_move": standing.to_move,
            "progress": standing.progress,
            "finished": standing.finished,
            "score": score(standing, lesson is not None and lesson.plan.one_round),
            "can_undo": station.online and is_ours,
            "can_play_again": station.online and self._room.round.may_play_again(station),
        }

    def _seats(self, standing: Standing, lesson: StoredLesson | None) -> list[Json]:
        if lesson is None or standing.sitting is None:
            return []
        players = lesson.plan.players(standing.sitting.group, self._room.round.shown_as)
        return [
            {"animal": player.animal, "name": player.name or _(ANIMALS[player.animal])}
            for player in players
        ]
