"""Reports, their exports, certificates and lesson plans."""

from dataclasses import dataclass
from functools import partial

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from companion.base.child_call import ChildCall
from companion.base.language import _
from companion.classroom import report_words
from companion.classroom.classes import Pupil
from companion.classroom.lesson_runner import LessonRunner
from companion.classroom.report import LessonReport, Part, certificates, lessons_of, parts_in
from companion.classroom.report_export import as_csv, table_of
from web.server.access import needs
from web.server.feature import PerApp
from web.teacher.looking_back import kept_game
from web.teacher.site import lesson_runner, site

PATIENCE_SECONDS = 60  # for a workbook. None is kept, since they hold names
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@dataclass(frozen=True)
class Subject:
    """What a report is about: a class, one of its lessons or one of its children."""

    kind: str
    id: int
    class_name: str
    lessons: list[LessonReport]
    pupil: Pupil | None = None

    @property
    def parts(self) -> list[Part]:
        return parts_in(self.lessons, self.pupil)

    @property
    def query(self) -> str:
        return f"{self.kind}={self.id}"


routes = Blueprint("reports", __name__)

write_in_a_child = PerApp(
    lambda: ChildCall("companion.classroom.report_export:as_xlsx", PATIENCE_SECONDS)
)


@routes.get("/reports")
@needs("grown_up")
def page() -> str:
    subject = _asked_for(lesson_runner())
    if subject is None:
        return _page("classes", classes=lesson_runner().classes.all())
    pupils = lesson_runner().classes.pupils(subject.id) if subject.kind == "class" else []
    return _page(subject.kind, subject=subject, pupils=pupils, kept=partial(kept_game, site()))


@routes.get("/reports/export.<any(csv, xlsx):form>")
@needs("grown_up")
def export(form: str) -> Response:
    subject = _asked_for(lesson_runner()) or abort(404, _("There is no such report."))
    table = table_of(subject.parts)
    if form == "csv":
        response = Response(as_csv(table), mimetype="text/csv")
    else:
        response = Response(write_in_a_child()(table), mimetype=XLSX)
    # A browser keeps its list of downloads, so the file's name has no child's.
    name = f"woodlight-{subject.kind}-{subject.id}.{form}"
    response.headers["Content-Disposition"] = f"attachment; filename={name}"
    return response


@routes.get("/certificates")
@needs("grown_up")
def certificates_page() -> ResponseReturnValue:
    subject = _asked_for(lesson_runner())
    if subject is None:
        return redirect("reports")
    return _page("certificates", subject=subject, certificates=certificates(subject.parts))


@routes.get("/lesson-plans")
@needs("grown_up")
def lesson_plans() -> str:
    return _page("plans")


def _page(template: str, **values: object) -> str:
    return render_template(f"reports/{template}.html", say=report_words, **values)


def _asked_for(runner: LessonRunner) -> Subject | None:
    wanted = {kind: request.args.get(kind, type=int) for kind in ("class", "lesson", "child")}
    for class_id, name in runner.classes.all().items():
        if class_id == wanted["class"]:
            return Subject("class", class_id, name, lessons_of(runner, class_id))
        for pupil in runner.classes.pupils(class_id):
            if pupil.id == wanted["child"]:
                return Subject("child", pupil.id, name, lessons_of(runner, class_id), pupil)
        for lesson in runner.lessons.of_class(class_id):
            if lesson.id == wanted["lesson"]:
                held = [each for each in lessons_of(runner, class_id) if each.id == lesson.id]
                return Subject("lesson", lesson.id, name, held)
    return None
