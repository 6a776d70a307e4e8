import pytest

from firmware.doctor.diagnosis import Diagnosis
from tests.firmware.whole_table import WholeTable


class Doctor(Diagnosis):
    """A checkup at a whole table, and the person who answers it."""

    def __init__(self, table, load_wiring=None):
        super().__init__(table.ask, table.now, load_wiring)
        self.table = table

    def say(self, *answers):
        for answer in answers:
            self.table.run(0.25)
            self.resume(answer)

    def finding(self, title):
        self.look()
        [row] = [row for row in self.pi_rows() + self.part_rows() if row.title == title]
        return row.finding

    def read_a_sticker(self, reader, tag="wolf-1"):
        self.begin([reader])
        assert self.step.text.startswith("Lay one sticker")
        self.table.lay(reader, tag)
        self.say("laid", None)
        self.table.lay(reader)
        self.say(None)
        assert self.step is None


@pytest.fixture
def table():
    return WholeTable()


@pytest.fixture
def doctor(table):
    return Doctor(table)


@pytest.fixture
def pi(tmp_path):
    """The files of a healthy Pi 4, as its kernel writes them."""
    files = {
        "proc/device-tree/model": "Raspberry Pi 4 Model B Rev 1.5\0",
        "proc/asound/cards": " 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n",
        "sys/class/hwmon/hwmon0/name": "cpu_thermal\n",
        "sys/class/hwmon/hwmon1/name": "rpi_volt\n",
        "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "0\n",
        **dict.fromkeys(("dev/spidev0.0", "dev/gpiochip0", "dev/mem", "dev/vcio"), ""),
    }
    for name, text in files.items():
        (tmp_path / "pi" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "pi" / name).write_text(text)
    return tmp_path / "pi"
