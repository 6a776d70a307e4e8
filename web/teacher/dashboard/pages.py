"""The two pages, and their pictures for whoever does not listen to the streams."""

from flask import Blueprint, Response, render_template

from web.server.access import is_grown_up, needs
from web.server.api import read_json, reply
from web.server.feature import PerApp
from web.teacher.dashboard.pictures import Pictures, ProjectorOptions
from web.teacher.site import lesson_runner

routes = Blueprint("dashboard", __name__)
pictures = PerApp[Pictures]()


@routes.get("/teacher")
@needs("grown_up")
def teacher() -> str:
    return render_template("teacher/page.html", classes=lesson_runner().classes.all())


@routes.get("/teacher/state")
@needs("grown_up")
def state() -> Response:
    return reply(pictures().dashboard())


@routes.put("/teacher/projector")
@needs("grown_up")
def wish() -> Response:
    pictures().wish(read_json(ProjectorOptions))
    return reply({})


@routes.get("/projector")
@needs("watch")
def projector() -> str:
    return render_template("projector.html")


@routes.get("/projector/state")
@needs("watch")
def projected() -> Response:
    return reply(pictures().projector() if is_grown_up() else pictures().public())
