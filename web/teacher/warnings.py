"""Tells the teacher of a failing disk or a damaged file. See docs/reference/files.md."""

from companion.base.language import N_, _
from companion.classroom.lesson_runner import TeacherContext

_OF_BOTH = {
    "unsaved": N_(
        "The memory card or disk is full or cannot be written. You can go on, but do not switch"
        " off: nothing that you add or erase is saved until it works again."
    ),
    "set_aside": N_("A lesson, a game or a setting could not be read, and is left out."),
}
OF_THE_REGISTER = _OF_BOTH | {
    "restored": N_(
        "The file of classes and results was damaged. Woodlight has set it aside and goes on "
        "from its last good copy. Check your classes and the latest reports."
    ),
    "lost": N_(
        "The file of classes and results was damaged, and there was no good copy. Woodlight has"
        " set it aside. Earlier results are gone, and you may have to add your classes again."
    ),
}
OF_THE_STORE = _OF_BOTH | {
    "restored": N_(
        "The file of the tablets’ games was damaged. Woodlight has set it aside and goes on "
        "from its last good copy. A table may have to join again."
    ),
    "lost": N_(
        "The file of the tablets’ games was damaged, and there was no good copy. Woodlight has "
        "set it aside. Tables may have to join again."
    ),
}


class Warnings:
    def __init__(self, context: TeacherContext) -> None:
        self._database = context.runner.database
        with context.tables.store() as store:
            self._store = store

    def __call__(self) -> list[str]:
        """It takes no lock, so it may run in the event loop."""
        texts = [OF_THE_REGISTER[problem] for problem in self._database.problems]
        texts += [OF_THE_STORE[fault.problem] for fault in self._store.faults]
        return [_(text) for text in dict.fromkeys(texts)]
