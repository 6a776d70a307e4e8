"""A checkup as a page, which asks for its findings once a second."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, Response, render_template
from msgspec import Struct

from companion.words.language import _
from firmware.doctor.checkup import Checkup, Row, title_of
from firmware.doctor.system import NO_DEVICE
from web.access import needs
from web.api import ApiError, read_json, reply

PATIENCE = 5  # seconds; longer than 100 reads take


class Begin(Struct, forbid_unknown_fields=True):
    part: str | None = None  # None: all of them


class Answer(Struct, forbid_unknown_fields=True):
    step: int
    answer: str | None = None  # None: nothing yet, but someone is still there


def doctor_blueprint(checkup: Checkup) -> Blueprint:
    routes = Blueprint("doctor", __name__)
    busy = threading.Lock()

    @contextmanager
    def turn() -> Iterator[None]:
        # If Device hangs, waiting requests must not use up the threads that play needs too.
        if not busy.acquire(timeout=PATIENCE):
            raise ApiError(503, "device_away", _(NO_DEVICE.text))
        try:
            yield
        finally:
            busy.release()

    @routes.get("/doctor")
    @needs("build")
    def page() -> str:
        return render_template("doctor.html")

    @routes.get("/doctor/findings")
    @needs("build")
    def findings() -> Response:
        with turn():
            checkup.look()
            return _findings(checkup)

    @routes.post("/doctor/begin")
    @needs("build")
    def begin() -> Response:
        part = read_json(Begin).part
        with turn():
            checkup.begin(None if part is None else [part])
            return _findings(checkup)

    @routes.post("/doctor/answer")
    @needs("build")
    def answer() -> Response:
        given = read_json(Answer)
        with turn():
            checkup.resume(given.answer if given.step == checkup.step_number else None)
            return _findings(checkup)

    @routes.post("/doctor/stop")
    @needs("build")
    def stop() -> Response:
        with turn():
            checkup.stop()
            return _findings(checkup)

    return routes


def _findings(checkup: Checkup) -> Response:
    step = checkup.step and {
        "number": checkup.step_number,
        "title": title_of(checkup.part) if checkup.part else "",
        "text": _(checkup.step.text),
        "choices": {answer: _(label) for answer, label in checkup.step.choices.items()},
    }
    pi, parts = list(map(_row, checkup.pi_rows())), list(map(_row, checkup.part_rows()))
    return reply({"pi": pi, "parts": parts, "step": step})


def _row(row: Row) -> dict[str, object]:
    text, fix = row.finding.words()
    return {
        "title": row.title,
        "part": row.part,
        "verdict": row.finding.verdict,
        "text": text,
        "fix": fix,
        "pins": row.finding.pins,
    }
