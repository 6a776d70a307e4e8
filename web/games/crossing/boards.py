"""/boards: the list, the editor, and board files in and out."""

import hashlib
import io
from typing import Any

from flask import Blueprint, Response, request, send_file
from msgspec import Struct
from werkzeug.utils import secure_filename

from companion.base.errors import BadInput
from companion.base.language import _
from companion.games.crossing.boards.drawing import MAX_TREES_A_SIDE, PLACE_MARKS
from companion.games.crossing.boards.file import (
    FORMAT,
    MAX_BYTES,
    MAX_NAME_LENGTH,
    MAX_TILES,
    BoardFile,
    parse_board,
    read_board,
)
from companion.games.crossing.boards.library import OURS
from companion.games.crossing.boards.ways import BoardRoutes, Survey
from web.games.crossing.selection import board_selection, render
from web.server.access import needs
from web.server.api import ApiError, read_json, reply
from web.server.site import site

DEAD_ENDS_SHOWN = 4


class BoardUpload(Struct, forbid_unknown_fields=True):
    file: bytes  # in base64, so that its encoding is for us to find out


routes = Blueprint("boards", __name__)


@routes.get("/boards")
@needs("grown_up")
def page() -> str:
    with board_selection(site()) as selection:
        boards, confirmed = selection.library.boards(), selection.confirmed
    board_id = request.args.get("edit", OURS)
    if board_id == OURS:
        in_use = confirmed and confirmed.board
        return render("list", boards=boards, ours=OURS, in_use=in_use, max_bytes=MAX_BYTES)
    return render(
        "editor",
        board_id=board_id,
        file=boards.get(board_id),
        version=_version(boards.get(board_id)),
        format=FORMAT,
        max_side=MAX_TREES_A_SIDE,
        max_places=len(PLACE_MARKS),
        max_tiles=MAX_TILES,
        max_name=MAX_NAME_LENGTH,
    )


@routes.get("/boards/<board_id>/file")
@needs("grown_up")
def export(board_id: str) -> Response:
    with board_selection(site()) as selection:
        file = selection.library.get(board_id)
    name = f"{secure_filename(file.name) or 'woodlight'}.board.json"
    return send_file(io.BytesIO(file.written()), as_attachment=True, download_name=name)


@routes.post("/boards/check")
@needs("grown_up")
def check() -> Response:
    survey = BoardRoutes(parse_board(read_json(dict[str, Any])).board).survey()
    dead_ends = survey.dead_ends[:DEAD_ENDS_SHOWN]
    return reply({"verdict": " ".join(_verdict(survey)), "dead_ends": dead_ends})


@routes.put("/boards/<board_id>/file")
@needs("grown_up")
def save(board_id: str) -> Response:
    """`?version=` is that of the board that was edited. Any other is not overwritten."""
    file = parse_board(read_json(dict[str, Any]))
    with board_selection(site()) as selection:
        saved = selection.library.find(board_id)
        is_known = request.args.get("version") in (None, _version(saved))
        if saved not in (None, file) and not is_known:
            message = _(
                "This board has changed since your draft began, perhaps by a mended branch."
                " Saving the draft would erase that change."
            )
            raise ApiError(409, "board_changed", message)
        selection.save(board_id, file)
    return reply({"id": board_id})


@routes.post("/boards/import")
@needs("grown_up")
def import_file() -> Response:
    file = _imported(read_json(BoardUpload).file)
    with board_selection(site()) as selection:
        return reply({"id": selection.library.add(file)}, 201)


@routes.post("/boards/<board_id>/copy")
@needs("grown_up")
def copy(board_id: str) -> Response:
    with board_selection(site()) as selection:
        return reply({"id": selection.library.add(selection.library.get(board_id))}, 201)


@routes.post("/boards/<board_id>/erase")
@needs("grown_up")
def erase(board_id: str) -> Response:
    with board_selection(site()) as selection:
        selection.erase(board_id)
    return reply({})


def _version(file: BoardFile | None) -> str:
    return hashlib.sha256(file.written()).hexdigest()[:16] if file else ""


def _imported(data: bytes) -> BoardFile:
    try:
        return read_board(data)
    except BadInput as error:
        advice = _(
            "This file was not imported. Choose one that “Export the file” has saved,"
            " or mend this: {cause}"
        )
        raise BadInput(advice.format(cause=error)) from error


def _verdict(survey: Survey) -> list[str]:
    lost, checked = len(survey.dead_ends), survey.checked
    said = []
    if checked < survey.layouts:
        said.append(_("The tiles can lie in {layouts} ways, so Woodlight tried {checked} of them."))
    if lost == checked:
        said.append(_("Pirouette cannot get home. Look again at the edges and the branches."))
    elif lost:
        said.append(_("In {lost} of {checked} layouts, Pirouette cannot get home."))
        said.append(_("Woodlight will propose the others."))
    elif survey.layouts > 1:
        said.append(_("Pirouette can get home in all {checked} layouts."))
    else:
        said.append(_("Pirouette can get home."))
    if survey.need_jumps == checked:
        said.append(_("She always needs a jump card."))
    elif survey.need_jumps:
        said.append(_("In {jumps} of {checked} layouts, she needs a jump card."))
    figures = {"layouts": survey.layouts, "checked": checked, "jumps": survey.need_jumps}
    return [sentence.format(lost=lost, **figures) for sentence in said]
