"""How large a class list may be. A whole school's fits many times over."""

from companion.base.errors import BadInput
from companion.base.language import _

MAX_FILE_BYTES = 4_000_000
MAX_UNPACKED_BYTES = 10_000_000
MAX_PARTS = 1_000  # files inside a workbook
MAX_TAGS = 300_000  # of XML in a workbook: each costs far more memory than its few bytes
MAX_ROWS = 20_000
MAX_COLUMNS = 256
MAX_CELLS = 100_000
MAX_NAME_LENGTH = 100


def too_large() -> BadInput:
    text = _("The file is larger than {megabytes} MB. Copy the names and paste them instead.")
    return BadInput(text.format(megabytes=MAX_FILE_BYTES // 1_000_000))


def at_row(row: int, cause: str) -> str:
    return _("Row {row}: {cause}").format(row=row, cause=cause)


class Tally:
    """Counts rows and cells while they are read, so that a huge list is refused early."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def count(self, number: int, cells: int) -> None:
        self._rows += 1
        self._cells += cells
        if self._rows > MAX_ROWS or cells > MAX_COLUMNS or self._cells > MAX_CELLS:
            text = _("A list can have {rows} rows, {columns} columns and {cells} cells at most.")
            limits = text.format(rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS)
            raise BadInput(at_row(number, limits))
