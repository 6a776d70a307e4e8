"""One PDF of the kit."""

from dataclasses import dataclass

from companion.base.language import ngettext


@dataclass(frozen=True)
class Booklet:
    """One PDF. All its sheets go through the printer the same way."""

    title: str
    contents: str
    pictures: tuple[str, ...]  # drawings that stand for it
    painters: tuple[str, ...]  # each "module:function", adds its pages to a `Printout`
    sheets: int
    two_sided: bool = False

    def extent(self) -> str:
        count = self.sheets
        if self.two_sided:
            words = ngettext("{count} sheet, both sides", "{count} sheets, both sides", count)
        else:
            words = ngettext("{count} sheet, one side", "{count} sheets, one side", count)
        return words.format(count=count)
