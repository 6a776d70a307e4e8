"""A checkup in a terminal."""

import select
import sys
from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Console
from rich.table import Table

from firmware.doctor.diagnosis import Diagnosis, FindingRow, title_of
from firmware.doctor.steps import SKIP, TestStep, Verdict

LOOK_EVERY = 0.25  # seconds

_VERDICTS: dict[Verdict, tuple[str, str]] = {
    "ok": ("ok", "green"),
    "untested": ("untested", "dim"),
    "warning": ("WARNING", "yellow"),
    "failed": ("FAILED", "bold red"),
}


def examine(diagnosis: Diagnosis) -> int:
    """Asks questions only if someone is there to answer. Gives the exit status."""
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 1000  # one line a finding, for grep
    try:
        diagnosis.begin(attended=_attended())
        _converse(diagnosis, console)
    finally:
        diagnosis.stop()
    rows = diagnosis.pi_rows() + diagnosis.part_rows()
    _print(rows, console)
    return int(any(row.finding.verdict == "failed" for row in rows))


def _attended() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def _converse(diagnosis: Diagnosis, console: Console) -> None:
    shown = None
    while step := diagnosis.step:
        if shown != diagnosis.step_number:
            shown = diagnosis.step_number
            console.print(
                f"{title_of(diagnosis.part)}: " if diagnosis.part else "", end="", style="bold"
            )
            console.print(step.text)
            if step.choices:
                console.print(_menu(step), style="cyan")
        answer = None
        if step.choices and select.select([sys.stdin], [], [], LOOK_EVERY)[0]:
            if not (line := sys.stdin.readline()):
                return
            if (answer := _chosen(step, line.strip().lower())) is None:
                console.print(_menu(step), style="cyan")
        diagnosis.resume(answer)
    if shown is not None:
        console.print()


def _menu(step: TestStep) -> Columns:
    choices = enumerate(step.choices.items(), start=1)
    entries = [f"[{'Enter' if key == SKIP else n}] {text}" for n, (key, text) in choices]
    return Columns(entries, padding=(0, 3))


def _chosen(step: TestStep, typed: str) -> str | None:
    """By its number, or by the start of its label."""
    if not typed:
        return SKIP if SKIP in step.choices else None
    for number, key in enumerate(step.choices, start=1):
        if typed == str(number):
            return key
    fitting = [key for key, label in step.choices.items() if label.lower().startswith(typed)]
    return fitting[0] if len(fitting) == 1 else None


def _print(rows: Sequence[FindingRow], console: Console) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        word, style = _VERDICTS[row.finding.verdict]
        text, fix = row.finding.words()
        table.add_row(console.render_str(word, style=style), row.title, f"{text} {fix}".strip())
    with console.capture() as captured:
        console.print(table)
    for line in captured.get().splitlines():
        print(line.rstrip())
