"""What a class has played: by lesson, by game and by child."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime

from companion.base.clock import wall_clock
from companion.classroom.classes import Pupil
from companion.classroom.groups import sides_of
from companion.classroom.lesson_runner import LessonRunner
from companion.classroom.lessons import StoredLesson
from companion.classroom.results import teaching_of
from companion.model.events import Rank
from companion.model.lesson import Result, Share

Side = tuple[Pupil | None, ...]  # None is a child who was erased


@dataclass(frozen=True)
class Played:
    """One group's game."""

    round: int
    sides: tuple[Side, ...]  # two, or one team
    result: Result | None
    late: dict[Pupil, Share]  # what each latecomer has done since joining


@dataclass(frozen=True)
class Part:
    """One child's part in a round."""

    pupil: Pupil
    lesson: "LessonReport"
    round: int
    game: Played | None  # None for a bye
    side: int = 0

    @property
    def mates(self) -> Side:
        side = self.game.sides[self.side] if self.game else ()
        return tuple(other for other in side if other != self.pupil)

    @property
    def others(self) -> Side:
        sides = self.game.sides if self.game else ()
        return sides[1 - self.side] if len(sides) == 2 else ()

    @property
    def result(self) -> Result | None:
        return self.game.result if self.game else None

    @property
    def share(self) -> Share | None:
        if self.game is None or self.result is None:
            return None
        return self.game.late.get(self.pupil) or teaching_of(self.lesson.game).share(
            self.result, self.side
        )


@dataclass(frozen=True)
class LessonReport:
    """A lesson, as it went."""

    id: int
    number: int  # in its class; the date may be wrong, since a Pi has no clock
    day: date
    game: str
    games: tuple[Played, ...]
    byes: dict[int, Pupil]  # by round

    def parts(self) -> Iterator[Part]:
        for game in self.games:
            for number, side in enumerate(game.sides):
                yield from (Part(pupil, self, game.round, game, number) for pupil in side if pupil)
        yield from (Part(pupil, self, number, None) for number, pupil in self.byes.items())

    @property
    def hazelnuts(self) -> int:
        return sum(_homecoming(game.result)[0] for game in self.games)


@dataclass(frozen=True)
class Certificate:
    name: str
    day: date
    rank: Rank | None  # None for a child who has not brought Pirouette home yet
    hazelnuts: int


def lessons_of(runner: LessonRunner, class_id: int) -> list[LessonReport]:
    """The earliest first."""
    pupils = {pupil.id: pupil for pupil in runner.classes.pupils(class_id)}
    lessons = reversed(runner.lessons.of_class(class_id))
    return [_held(runner, lesson, number, pupils) for number, lesson in enumerate(lessons, start=1)]


def parts_in(lessons: list[LessonReport], only: Pupil | None = None) -> list[Part]:
    """By lesson, then by round, then as the class list has the children."""
    parts = (part for lesson in lessons for part in lesson.parts() if only in (None, part.pupil))
    return sorted(parts, key=lambda part: (part.lesson.number, part.round, part.pupil.id))


def certificates(parts: list[Part]) -> list[Certificate]:
    """One for each child who took part, with their best way home or else their latest day."""

    def merit(part: Part) -> tuple[bool, int, int]:
        hazelnuts, rank = _homecoming(part.result)
        return rank is not None, hazelnuts, part.lesson.number

    best = {part.pupil.id: part for part in sorted(parts, key=merit)}
    return [
        Certificate(part.pupil.name, part.lesson.day, rank, hazelnuts)
        for _id, part in sorted(best.items())
        for hazelnuts, rank in [_homecoming(part.result)]
    ]


def _homecoming(result: Result | None) -> tuple[int, Rank | None]:
    state = result.state if result else None
    return (state.summary.score or 0, state.summary.rank) if state else (0, None)


def _held(
    runner: LessonRunner, lesson: StoredLesson, number: int, pupils: dict[int, Pupil]
) -> LessonReport:
    game, games, seated = lesson.plan.game, [], set[tuple[int, int]]()
    for sitting in runner.lessons.sittings(lesson.id):
        groups = sides_of(sitting.group, game)
        sides = tuple(tuple(map(pupils.get, group)) for group in groups)
        result = sitting.result
        is_ours = result and result.state.game == game
        if result is None or result.revision > 0:  # with no move made, it was no game
            result = result if is_ours else None
            late = {
                pupils[pupil]: share
                for place, pupil in enumerate(sitting.group)
                if result and pupil in pupils and (share := result.late_share(place))
            }
            games.append(Played(sitting.round, sides, result, late))
        seated |= {(sitting.round, pupil) for pupil in sitting.group}
    rounds = {played.round for played in games}
    byes = {
        turn: pupils[pupil]
        for turn, pupil in runner.lessons.byes(lesson.id).items()
        if pupil in pupils and turn in rounds
        if (turn, pupil) not in seated  # they may have joined a table after all
    }
    day = wall_clock.local(datetime.fromisoformat(lesson.started).replace(tzinfo=UTC)).date()
    return LessonReport(lesson.id, number, day, game, tuple(games), byes)
