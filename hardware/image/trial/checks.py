"""The trial: four boots, and what must hold in each."""

import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from hardware.image.build import copy_sources, gather_wheels
from hardware.image.card import Card
from hardware.image.machine import Machine, pack
from hardware.image.programs import Failed, announce
from hardware.image.trial import first_boot, installer, play
from hardware.image.trial.expect import expect
from hardware.image.trial.guest import Guest, booted


def try_image(image: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out) as scratch:
        work = Path(scratch)
        announce("Unpacking two copies, and fetching a kernel and wheels")
        card = Card.copy_of(image, work / "plain.img")
        customised = Card.copy_of(card.path, work / "customised.img")
        machine = Machine.assemble(work / "machine", card.archive(work / "apt"))
        copy_sources(work / "payload")
        (work / "payload/woodlight/web/static/release.txt").write_text("newer\n")
        gather_wheels(work / "payload")
        payload = pack(work / "payload", work / "payload.img")

        announce("Booting the card as it was flashed")
        with booted(machine, card, out / "trial-1.log") as guest:
            check(guest, first_boot.units_come_up, first_boot.nobody_can_log_in)
            check(guest, first_boot.missing_reader_is_named, first_boot.wiring_mistake_is_named)
            check(guest, play.duel_is_played, play.hung_processes_are_restarted)
            before = play.begin_another_duel(guest)
        announce("Pulling the plug in mid-game, and booting again")
        with booted(machine, card, out / "trial-2.log") as guest:
            play.game_resumes(guest, before)
            _passed(play.game_resumes)
            check(guest, card_rests, play.page_switches_off)

        announce("Booting a card with its owner's settings, and pulling the plug half-way")
        customised.put_on_boot("user-data", first_boot.OWNERS_SETTINGS)
        with booted(machine, customised, out / "trial-3.log") as guest:
            first_boot.wait_for_the_middle(guest)
        with booted(machine, customised, out / "trial-4.log", [payload]) as guest:
            check(guest, first_boot.first_boot_is_finished, installer.upgrade_keeps_the_game)
            check(guest, installer.second_run_changes_nothing, installer.uninstall_keeps_the_data)
    print("The trial is passed.")


def card_rests(guest: Guest) -> None:
    """nothing is written to the card in three minutes of rest"""
    guest.shell("systemctl is-system-running --wait; sync; sleep 40; sync; touch /run/resting")
    sectors_written = "awk '{print $7}' /sys/block/vda/stat"
    before = guest.shell(sectors_written)
    time.sleep(180)
    guest.shell("sync")
    expect(guest.shell("find / /boot/firmware -xdev -newer /run/resting ! -path /run"), "")
    expect(guest.shell(sectors_written), before)


def check(guest: Guest, *checks: Callable[[Guest], None]) -> None:
    for one in checks:
        try:
            one(guest)
        except Failed as error:
            journal = guest.shell("journalctl --lines 40 --unit 'woodlight*'")
            raise Failed(f"it is not so that {one.__doc__}: {error}\n{journal}") from error
        _passed(one)


def _passed(one: Callable[..., None]) -> None:
    print(f"  ok: {one.__doc__}", flush=True)
