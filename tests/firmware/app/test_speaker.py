import wave

import psutil
import pytest

from companion.model.settings import LightSettings, Player
from firmware.app.speaker import Speaker, sound_card
from tests import needs
from tests.e2e.demo import until
from tests.table import Players

# Notes its process, card, arguments and input, and then goes on talking.
TALKER = 'echo "$$|$ALSA_CARD|$*|$(cat)" >> "$0"; exec sleep 30'


def plug_in(devices, number, name, way="p"):
    (devices / f"card{number}").mkdir()
    (devices / f"card{number}" / "id").write_text(f"{name}\n")
    (devices / f"pcmC{number}D0{way}").mkdir()


class Room(Players):
    """A table whose every view reaches a speaker."""

    def __init__(self, devices, *command):
        self.notes = devices / "said"
        self.notes.touch()
        self.speaker = Speaker(command or ("sh", "-c", TALKER, str(self.notes)), devices)
        super().__init__()

    def _look(self):
        self.speaker(self.view)

    def configure(self, **changes):
        self.table.configure(**changes)
        self._look()

    def heard(self, words):
        """All that was said, once these words have been."""
        until(lambda: words in self.notes.read_text(), words)
        return [line.split("|") for line in self.notes.read_text().splitlines()]


@pytest.fixture
def devices(tmp_path):
    plug_in(tmp_path, 0, "vc4hdmi0")
    plug_in(tmp_path, 2, "UACDemoV10")
    return tmp_path


@pytest.fixture
def room(devices):
    room = Room(devices)
    yield room
    room.configure(speaker=False)
    until(lambda: not any(c.name() == "sleep" for c in psutil.Process().children()), "silence")


def test_hdmi_and_a_microphone_are_no_speaker(tmp_path):
    assert sound_card(tmp_path / "no-sound-at-all") is None
    plug_in(tmp_path, 0, "vc4hdmi")
    plug_in(tmp_path, 1, "Microphone", way="c")
    assert sound_card(tmp_path) is None
    plug_in(tmp_path, 2, "MAX98357A")
    assert sound_card(tmp_path) == "2"


def test_it_speaks_the_tables_language_with_names_on_standard_input_only(room):
    quieter = LightSettings(volume=2)
    room.configure(language="de", players=(Player("seat-a", "-w $(Jörg)"),), lights=quieter)
    room.start_duel(first_move=None)
    [(_, card, arguments, text)] = room.heard("ist dran")
    assert (card, arguments) == ("2", "-v de -s 145 -a 40 -b 1 --stdin")
    assert text.endswith("„Los“. -w $(Jörg) ist dran.")


def test_a_new_cue_cuts_in_and_an_old_one_is_not_repeated(room):
    room.touch("wolf-1")
    [(first, *_)] = room.heard("A Duel!")
    room.configure(marked_sets=True)
    room.press("choose")
    assert len(room.heard("Hedgehog")) == 2
    assert not psutil.pid_exists(int(first))


@pytest.mark.parametrize("off", [{"speaker": False}, {"lights": LightSettings(volume=0)}])
def test_switched_off_it_says_nothing(room, off):
    room.configure(**off)
    room.touch("wolf-1")
    room.configure(speaker=True, lights=LightSettings())
    room.press("choose")
    assert [text for *_, text in room.heard("Hedgehog")] == ["Hedgehog"]


def test_a_tip_is_spoken_once_a_game(room):
    room.configure(guided=True)
    room.start_duel(first_move=None)
    room.heard("half of every kind")
    room.touch("wolf-1")
    assert room.heard("|Hedgehog")[-1][-1] == "Hedgehog"
    room.start_duel(first_move=None, starter="b")
    assert "half of every kind" in room.heard("Hedgehog plants next")[-1][-1]


def test_with_no_espeak_it_says_so_once_and_recovers(devices, caplog):
    program = devices / "espeak-ng"
    room = Room(devices, str(program), "-c", 'cat >> "$0"', str(devices / "said"))
    room.touch("wolf-1", "lake-1")
    until(lambda: caplog.messages, "the warning")
    program.symlink_to(needs.program("sh", install="sudo apt-get install dash"))
    room.press("choose")
    room.heard("3 players")
    assert len(caplog.messages) == 1


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_the_real_espeak_makes_a_sound(devices, language):
    espeak = needs.program("espeak-ng", install="sudo apt-get install espeak-ng")
    recording = devices / "said.wav"
    finish = '"$0" "$@" && echo done >> ' + str(devices / "said")
    room = Room(devices, "sh", "-c", finish, espeak, "-w", str(recording))
    room.configure(language=language)
    room.touch("wolf-1")
    room.heard("done")
    with wave.open(str(recording)) as sound:
        assert sound.getnframes() > 2 * sound.getframerate()
        assert any(sound.readframes(sound.getnframes()))
