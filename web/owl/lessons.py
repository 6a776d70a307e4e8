"""Looking back in the teacher's service, on the games that its screen tables played."""

from dataclasses import replace

from flask import Blueprint, abort, request

from companion.classroom.lessons import Lesson, Sitting
from companion.classroom.plan import display_names
from companion.classroom.room import Room
from companion.store.store import StoredGame
from web.access import needs
from web.classroom.school import School
from web.owl.looking_back import looking_back_page


def kept_game(school: School, sitting_id: str) -> StoredGame | None:
    """None for a Pi table's game, and for one without a move."""
    with school.owner.store() as store:
        stored = store.game(sitting_id)
    return stored if stored and stored.moves else None


def lessons_looking_back_blueprint(school: School) -> Blueprint:
    routes = Blueprint("looking_back", __name__)
    room = school.room

    @routes.get("/look-back")
    @needs("grown_up")
    def page() -> str:
        lesson, sitting = _find(room, request.args.get("game", "")) or abort(404)
        stored = kept_game(school, sitting.id) or abort(404)
        # Names come from the class list and not from the game, so an erased child has none.
        names = {pupil.id: pupil.name for pupil in room.classes.pupils(lesson.class_id)}
        players = lesson.plan.players(sitting.group, display_names(names))
        return looking_back_page(replace(stored, players=players), f"reports?lesson={lesson.id}")

    return routes


def _find(room: Room, sitting_id: str) -> tuple[Lesson, Sitting] | None:
    for class_id in room.classes.all():
        for lesson in room.lessons.of_class(class_id):
            for sitting in room.lessons.sittings(lesson.id):
                if sitting.id == sitting_id:
                    return lesson, sitting
    return None
