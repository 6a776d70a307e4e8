"""The narrator on the Pi's own speaker. With no sound card or no espeak-ng, it stays silent."""

import logging
import os
import re
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from companion.base.language import LANGUAGES, speaking
from companion.games import GAMES
from companion.model.settings import LOUDEST, Settings
from companion.model.view import View
from companion.words.captions import captions

SOUND_DEVICES = Path("/sys/class/sound")
WORDS_A_MINUTE = 145

log = logging.getLogger("woodlight")


class Speaker:
    """Watches a table's views. It only hands them to its own thread, so play never waits."""

    def __init__(
        self, command: Sequence[str] = ("espeak-ng",), devices: Path = SOUND_DEVICES
    ) -> None:
        self._command = command
        self._devices = devices
        self._views: SimpleQueue[View] = SimpleQueue()
        self._voice: subprocess.Popen[bytes] | None = None
        self._told_tips: set[str] = set()
        self._complained = False
        threading.Thread(target=self._follow, name="speaker", daemon=True).start()

    def __call__(self, view: View) -> None:
        self._views.put(view)

    def _follow(self) -> None:
        heard = self._views.get().cue
        while True:
            view = self._views.get()
            cue, wanted = view.cue, view.settings.speaker and view.settings.lights.volume > 0
            if cue != heard or not wanted:
                self._hush()
            if cue and cue != heard:
                if cue.events[0].kind == "started":
                    self._told_tips.clear()
                # Looked for each time, since a speaker may be plugged in at any moment.
                if wanted and (card := sound_card(self._devices)) is not None:
                    self._speak(self._script(view), view.settings, card)
            heard = cue

    def _script(self, view: View) -> str:
        with speaking(_language(view.settings)):
            lines = [line for line in captions(view, GAMES).say if line not in self._told_tips]
            tip = captions(view, GAMES).tip
        if tip and tip.text in lines:
            self._told_tips.add(tip.text)
        return " ".join(lines).replace("[", " ")  # espeak-ng would read [[a name]] as phonemes

    def _speak(self, text: str, settings: Settings, card: str) -> None:
        if not text:
            return
        loudness = 100 * settings.lights.volume // LOUDEST
        how = ["-v", _language(settings), "-s", str(WORDS_A_MINUTE), "-a", str(loudness)]
        try:
            self._voice = subprocess.Popen(
                [*self._command, *how, "-b", "1", "--stdin"],  # -b 1: the text is UTF-8
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"ALSA_CARD": card},
            )
            assert self._voice.stdin
            with self._voice.stdin as words:
                words.write(text.encode() + b"\n")
        except OSError as error:
            if not self._complained:
                log.warning("The speaker stays silent. Is espeak-ng installed? (%s)", error)
            self._complained = True

    def _hush(self) -> None:
        if self._voice:
            self._voice.kill()
            self._voice.wait()
            self._voice = None


def sound_card(devices: Path) -> str | None:
    """The number of a card that can play. HDMI does not count, since a Pi always lists it."""
    for device in sorted(devices.glob("pcmC*D*p")):
        card = re.findall(r"\d+", device.name)[0]
        with suppress(OSError):  # unplugged just now
            if "hdmi" not in (devices / f"card{card}" / "id").read_text().lower():
                return str(card)
    return None


def _language(settings: Settings) -> str:
    return settings.language if settings.language in LANGUAGES else "en"
