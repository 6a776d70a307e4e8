"""Tells what kind of file this is. By its content, since its name is often wrong."""

import io
import re
import zipfile

from companion.base.errors import BadInput
from companion.base.language import _
from companion.classroom.roster.limits import (
    MAX_FILE_BYTES,
    MAX_PARTS,
    MAX_UNPACKED_BYTES,
    too_large,
)

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENT = re.compile(
    rb"%PDF|\{\\rtf|\x89PNG|\xff\xd8\xff|(\xef\xbb\xbf)?\s{0,99}<(\?xml|!doctype|html|table)", re.I
)


def is_workbook(data: bytes) -> bool:
    """False for what may be text. Anything else is refused, with what to do about it."""
    if len(data) > MAX_FILE_BYTES:
        raise too_large()
    if data.startswith(_OLD_OFFICE):
        raise BadInput(
            _(
                "This is an old Office file (.xls, .doc), or one with a password."
                " Save it as .xlsx or CSV, without a password."
            )
        )
    if _DOCUMENT.match(data):
        raise _not_a_list()
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return False
    parts = _parts_of(data)
    if "content.xml" in parts:
        raise BadInput(_("This is a LibreOffice file (.ods, .odt). Save it as .xlsx or CSV."))
    if any(part.endswith((".iwa", "Index.zip")) for part in parts):
        raise BadInput(_("This is a Numbers or Pages file. Export it as Excel or CSV."))
    if not any(part.startswith("xl/") and part.endswith(".xml") for part in parts):
        raise _not_a_list()
    return True


def damaged() -> BadInput:
    return BadInput(_("This workbook is damaged. Open it, and save it again as .xlsx or CSV."))


def _not_a_list() -> BadInput:
    return BadInput(_("This is not plain text, CSV or .xlsx. Copy the names and paste them."))


def _parts_of(data: bytes) -> list[str]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise damaged() from error
    if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        text = _("Unpacked, this file is larger than {megabytes} MB or {parts} parts.")
        raise BadInput(text.format(megabytes=MAX_UNPACKED_BYTES // 1_000_000, parts=MAX_PARTS))
    return [part.filename for part in parts]
