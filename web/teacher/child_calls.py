"""Workbooks are read and written in a child, and nothing of them is kept: they hold names."""

import logging
from collections.abc import Callable
from typing import TypeVar

from companion.base.child_call import Busy, Failed
from companion.base.language import _
from web.server.api import ApiError

PATIENCE_SECONDS = 60

Answer = TypeVar("Answer")
log = logging.getLogger("woodlight")


def answer_of(errand: Callable[..., Answer], *arguments: object) -> Answer:
    try:
        return errand(*arguments)
    except Busy as error:
        message = _("Woodlight is busy with another file. Try again in a moment.")
        raise ApiError(503, "busy", message) from error
    except Failed as error:
        log.warning("a workbook could not be finished: %s", error)
        message = _("The workbook could not be finished. Try again in a minute, or use CSV.")
        raise ApiError(500, "not_finished", message) from error
