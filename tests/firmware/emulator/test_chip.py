"""The emulated MFRC522 against its data sheet, through bare SPI transfers and no driver."""

import threading

import pytest

from companion.base.errors import BadInput
from firmware.emulator.bus import EmulatedSpi
from firmware.emulator.chip import EmulatedChip
from firmware.emulator.registers import (
    BIT_FRAMING,
    COLL,
    COM_IRQ,
    COMMAND,
    CONTROL,
    CRC_HIGH,
    CRC_LOW,
    DIV_IRQ,
    ERROR,
    FIFO_DATA,
    FIFO_LEVEL,
    MODE,
    RX_MODE,
    STATUS1,
    T_COUNTER_LOW,
    T_MODE,
    T_PRESCALER,
    T_RELOAD_LOW,
    TX_ASK,
    TX_CONTROL,
    TX_MODE,
    VERSION,
)
from tests.clock import FakeClock

FOB = bytes.fromhex("b0bb8904")
SELECT_FOB = "9370 b0bb8904 86 3d30"
STICKER = bytes.fromhex("048d2432273b80")


class Probe:
    def __init__(self):
        self.clock = FakeClock()
        self.chip = EmulatedChip(self.clock)
        self.spi = EmulatedSpi(self.clock, [(self.chip, lambda: True)])

    def read(self, *registers):
        values = self.spi.xfer2([0x80 | register << 1 for register in registers] + [0])[1:]
        return values if len(values) > 1 else values[0]

    def write(self, register, *values):
        self.spi.xfer2([register << 1, *values])

    def power(self, *uids):
        self.chip.lay(uids)
        self.write(TX_ASK, 0x40)
        self.write(TX_CONTROL, 0x83)
        self.clock.sleep(0.005)

    def start(self, command, framing=0):
        self.write(COMMAND, 0)
        self.write(COM_IRQ, 0x7F)
        self.write(FIFO_LEVEL, 0x80)
        self.write(FIFO_DATA, *bytes.fromhex(command))
        self.write(COMMAND, 0x0C)
        self.write(BIT_FRAMING, 0x80 | framing)

    def ask(self, command, framing=0):
        self.start(command, framing)
        self.clock.sleep(0.002)
        return bytes(self.read(FIFO_DATA) for _ in range(self.read(FIFO_LEVEL))).hex()

    def reqa(self):
        return self.ask("26", 7)

    def wupa(self):
        return self.ask("52", 7)


@pytest.fixture
def probe():
    return Probe()


@pytest.mark.parametrize(
    "reset", [lambda probe: probe.write(COMMAND, 0x0F), lambda probe: probe.chip.power_on_reset()]
)
def test_a_reset_brings_back_the_reset_values(probe, reset):
    probe.power()
    probe.write(MODE, 0x3D)
    probe.write(FIFO_DATA, 1, 2)
    reset(probe)
    probe.clock.sleep(0.002)
    registers = (COMMAND, COM_IRQ, STATUS1, FIFO_LEVEL, MODE, TX_CONTROL, TX_ASK, VERSION)
    assert probe.read(*registers) == [0x20, 0x14, 0x21, 0, 0x3F, 0x80, 0, 0x92]
    assert not probe.chip.antenna_on


def test_the_version_cannot_be_written(probe):
    probe.write(VERSION, 0x12)
    assert probe.read(VERSION) == 0x92


def test_the_fifo_holds_64_bytes_and_flags_the_65th(probe):
    probe.write(FIFO_DATA, *range(64))
    assert probe.read(FIFO_LEVEL, ERROR) == [64, 0]
    probe.write(FIFO_DATA, 99)
    assert probe.read(ERROR, FIFO_DATA, FIFO_DATA, FIFO_LEVEL) == [0x10, 0, 1, 62]
    probe.write(FIFO_LEVEL, 0x80)
    assert probe.read(FIFO_LEVEL, ERROR) == [0, 0]


def test_the_top_bit_says_whether_marked_flags_are_set_or_cleared(probe):
    probe.write(COM_IRQ, 0x81)
    probe.write(DIV_IRQ, 0x94)
    assert probe.read(COM_IRQ, DIV_IRQ) == [0x15, 0x14]
    probe.write(COM_IRQ, 0x14)
    probe.write(DIV_IRQ, 0x10)
    assert probe.read(COM_IRQ, DIV_IRQ) == [0x01, 0x04]


@pytest.mark.parametrize(
    ("mode", "data", "crc"),
    [(0x3D, b"123456789", 0xBF05), (0x3C, b"123456789", 0x2189), (0x3D, b"\x50\x00", 0xCD57)],
)
def test_the_coprocessor_gives_the_known_check_values(probe, mode, data, crc):
    probe.write(MODE, mode)
    probe.write(FIFO_DATA, *data[:1])
    probe.write(COMMAND, 0x03)
    probe.write(FIFO_DATA, *data[1:])
    assert probe.read(CRC_HIGH, CRC_LOW, DIV_IRQ) == [crc >> 8, crc & 0xFF, 0x04]


def set_timer_to_1_ms(probe, mode):
    probe.write(T_MODE, mode)
    probe.write(T_PRESCALER, 0xA9)
    probe.write(T_RELOAD_LOW, 39)


def test_the_timer_counts_down_at_the_prescalers_rate(probe):
    set_timer_to_1_ms(probe, 0)
    probe.write(CONTROL, 0x40)
    probe.clock.sleep(0.00046)
    assert probe.read(T_COUNTER_LOW, COM_IRQ) == [19, 0x14]
    probe.clock.sleep(0.0005)
    assert probe.read(T_COUNTER_LOW, COM_IRQ) == [0, 0x15]


def test_a_restarting_timer_fires_again_until_it_is_stopped(probe):
    set_timer_to_1_ms(probe, 0x10)
    probe.write(CONTROL, 0x40)
    fired = []
    for control in (0, 0, 0x80):
        probe.write(CONTROL, control)
        probe.write(COM_IRQ, 0x7F)
        probe.clock.sleep(0.001)
        fired.append(probe.read(COM_IRQ))
    assert fired == [1, 1, 0]


@pytest.mark.parametrize(("uids", "flags"), [([], 0x41), ([FOB], 0x60)])
def test_sending_starts_the_timer_and_an_answer_stops_it(probe, uids, flags):
    set_timer_to_1_ms(probe, 0x80)
    probe.power(*uids)
    probe.start("26", 7)
    assert probe.read(COM_IRQ) & 0x71 == 0  # still sending
    probe.clock.sleep(0.005)
    assert probe.read(COM_IRQ) & 0x71 == flags
    assert probe.read(COMMAND) == 0x0C  # Transceive never ends by itself


def test_a_tag_goes_from_idle_through_ready_and_active_to_halt(probe):
    probe.power(FOB)
    assert probe.ask("9320") == ""
    assert probe.reqa() == "0400"
    assert probe.ask("9320") == "b0bb890486"
    assert probe.ask(SELECT_FOB) == "08b6dd"
    assert probe.ask("5000 57cd") == ""
    assert (probe.reqa(), probe.reqa(), probe.wupa()) == ("", "", "0400")
    assert probe.ask("ff") == ""  # back to where it was woken from
    assert (probe.reqa(), probe.wupa()) == ("", "0400")


def test_a_seven_byte_uid_takes_two_cascade_levels(probe):
    probe.power(STICKER)
    assert probe.reqa() == "4400"
    assert probe.ask("9320") == "88048d2425"
    assert probe.ask("9370 88048d2425 6aba") == "04da17"
    assert probe.ask("9520") == "32273b80ae"
    assert probe.ask("9570 32273b80ae caf4") == "00fe51"


def test_a_select_with_a_wrong_crc_is_not_answered(probe):
    probe.power(FOB)
    probe.reqa()
    assert probe.ask("9370 b0bb8904 86 3d31") == ""


def test_the_chip_can_add_and_check_the_crc(probe):
    probe.write(MODE, 0x3D)
    probe.power(FOB)
    probe.reqa()
    probe.write(RX_MODE, 0x80)
    probe.ask("9320")
    assert probe.read(ERROR) == 0x04  # that answer has none
    probe.write(TX_MODE, 0x80)
    assert (probe.ask("9370 b0bb8904 86"), probe.read(ERROR)) == ("08", 0)


def test_two_tags_collide_at_their_first_different_bit_and_can_be_singled_out(probe):
    probe.power(bytes.fromhex("11223344"), bytes.fromhex("11263355"))
    probe.write(COLL, 0)
    assert (probe.reqa(), probe.read(ERROR)) == ("0400", 0)
    assert probe.ask("9320") == "1106000000"
    assert (probe.read(ERROR) & 0x08, probe.read(COLL)) == (0x08, 11)
    assert probe.ask("9333 1106", framing=0x33) == "20335551"
    assert probe.read(ERROR, COLL) == [0, 0x20]
    assert probe.ask("9333 1102", framing=0x33) == "20334444"


def test_a_collision_in_the_32nd_bit_reads_as_zero(probe):
    probe.power(bytes.fromhex("11223304"), bytes.fromhex("11223384"))
    probe.reqa()
    probe.ask("9320")
    assert probe.read(COLL) == 0x80


def test_a_tag_needs_5_ms_to_power_up(probe):
    probe.power()
    probe.chip.lay([FOB])
    probe.clock.sleep(0.004)
    assert (probe.reqa(), probe.reqa()) == ("", "0400")


@pytest.mark.parametrize(("dark", "answer"), [(0.002, ""), (0.010, "0400")])
def test_a_tag_forgets_its_state_only_after_10_ms_without_a_field(probe, dark, answer):
    probe.power(FOB)
    probe.reqa()
    probe.write(TX_CONTROL, 0x80)
    probe.clock.sleep(dark)
    probe.power(FOB)
    assert probe.reqa() == answer


def test_a_tag_that_stays_keeps_its_state(probe):
    probe.power(FOB)
    probe.reqa()
    probe.chip.lay([STICKER, FOB])
    assert probe.chip.uids == (STICKER, FOB)
    assert probe.ask("9320") == "b0bb890486"


@pytest.mark.parametrize(("register", "value"), [(TX_CONTROL, 0x80), (TX_ASK, 0), (RX_MODE, 0x10)])
def test_a_chip_that_is_set_up_wrongly_hears_no_tag(probe, register, value):
    probe.power(FOB)
    probe.write(register, value)
    assert probe.reqa() == ""


def test_power_down_drops_the_field_and_keeps_the_registers(probe):
    probe.power()
    probe.write(COMMAND, 0x10)
    assert not probe.chip.antenna_on
    probe.write(COMMAND, 0)
    assert probe.read(COMMAND) == 0x10  # still waking
    probe.clock.sleep(0.002)
    assert probe.read(COMMAND, TX_ASK) == [0, 0x40]
    assert probe.chip.antenna_on


def test_an_unplugged_chip_is_silent_and_comes_back_reset(probe):
    probe.power(FOB)
    probe.chip.fault = "unplugged"
    assert (probe.read(VERSION), probe.chip.antenna_on) == (0, False)
    probe.chip.fault = None
    probe.clock.sleep(0.002)
    assert probe.read(VERSION, TX_ASK) == [0x92, 0]
    assert probe.chip.uids == (FOB,)


def test_answers_are_dropped_and_garbled_at_about_the_rates_given(probe):
    probe.chip.drop_rate, probe.chip.garble_rate = 0.2, 0.1
    answers = []
    for _ in range(1000):
        probe.chip.lay([])
        probe.power(FOB)
        answers.append((probe.reqa(), probe.read(ERROR), probe.read(COM_IRQ) & 0x20))
    assert 160 < answers.count(("", 0, 0)) < 240
    assert 680 < answers.count(("0400", 0, 0x20)) < 760


def test_a_uid_of_another_length_is_refused_and_moves_nothing(probe):
    probe.chip.lay([FOB])
    with pytest.raises(BadInput, match="4, 7 or 10 bytes"):
        probe.chip.lay([STICKER, b"\x01\x02"])
    assert probe.chip.uids == (FOB,)


def test_hands_on_another_thread_never_tear_an_answer(probe):
    done = threading.Event()

    def fidget():
        while not done.wait(0.0002):
            probe.chip.lay([STICKER])
            probe.chip.power_on_reset()
            probe.chip.lay([FOB])

    hands = threading.Thread(target=fidget)
    hands.start()
    try:
        answers = set()
        for _ in range(1500):
            probe.power(FOB)
            probe.start("52", 7)
            probe.clock.sleep(0.002)
            answers.add(tuple(probe.read(FIFO_LEVEL, FIFO_DATA, FIFO_DATA)))
    finally:
        done.set()
        hands.join()
    assert (2, 0x04, 0) in answers
    assert answers <= {(2, 0x04, 0), (2, 0x44, 0), (0, 0, 0), (1, 0x52, 0)}
