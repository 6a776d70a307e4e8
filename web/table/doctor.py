"""A checkup as a page, which asks for its findings once a second."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from flask import Blueprint, Response, render_template
from msgspec import Struct

from companion.base.language import _
from web.server.access import needs
from web.server.api import ApiError, read_json, reply
from web.server.feature import Feature, PerApp

PATIENCE = 5  # seconds; longer than 100 reads take


class Begin(Struct, forbid_unknown_fields=True):
    part: str | None = None  # None: all of them


class StepAnswer(Struct, forbid_unknown_fields=True):
    step: int
    answer: str | None = None  # None: nothing yet, but someone is still there


class Doctor(Protocol):
    step_number: int

    def look(self) -> None: ...
    def begin(self, parts: Sequence[str] | None) -> None: ...
    def resume(self, answer: str | None) -> None: ...
    def stop(self) -> None: ...
    def as_json(self) -> dict[str, object]: ...


routes = Blueprint("doctor", __name__)
doctor = PerApp[Doctor]()
busy = PerApp(lambda: threading.Lock())


@contextmanager
def turn() -> Iterator[None]:
    # If Device hangs, waiting requests must not use up the threads that play needs too.
    if not busy().acquire(timeout=PATIENCE):
        raise ApiError(503, "device_away", _("Woodlight cannot reach its readers and lights."))
    try:
        yield
    finally:
        busy().release()


@routes.get("/doctor")
@needs("build")
def page() -> str:
    return render_template("doctor.html")


@routes.get("/doctor/findings")
@needs("build")
def findings() -> Response:
    with turn():
        doctor().look()
        return reply(doctor().as_json())


@routes.post("/doctor/begin")
@needs("build")
def begin() -> Response:
    part = read_json(Begin).part
    with turn():
        doctor().begin(None if part is None else [part])
        return reply(doctor().as_json())


@routes.post("/doctor/answer")
@needs("build")
def answer() -> Response:
    given = read_json(StepAnswer)
    with turn():
        doctor().resume(given.answer if given.step == doctor().step_number else None)
        return reply(doctor().as_json())


@routes.post("/doctor/stop")
@needs("build")
def stop() -> Response:
    with turn():
        doctor().stop()
        return reply(doctor().as_json())


def feature(its_doctor: Doctor) -> Feature:
    return Feature([routes], {doctor: its_doctor})
