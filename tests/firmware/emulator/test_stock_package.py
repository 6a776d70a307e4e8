"""The unmodified mfrc522 package works on the emulated chip, and fails there as on a real one."""

import logging

import pytest

from tests.bench.stock import stock_poll, stock_reader
from tests.clock import FakeClock
from tests.firmware.drivers.wired import Wires, sticker

FOB = bytes.fromhex("deadbeef")


@pytest.fixture(autouse=True)
def handlers(monkeypatch):
    own = []
    monkeypatch.setattr(logging.getLogger("mfrc522Logger"), "handlers", own)
    return own


def stock_with(*uids):
    wires = Wires(FakeClock(), ["stump"])
    wires.chips["stump"].lay(uids)
    reader = stock_reader(wires.bus)
    wires.clock.sleep(0.005)
    return reader, wires


def test_it_reads_and_selects_a_four_byte_tag():
    reader, _ = stock_with(FOB)
    assert reader.MFRC522_Request(reader.PICC_REQIDL) == (reader.MI_OK, 16)
    status, answer = reader.MFRC522_Anticoll()
    assert (status, answer) == (reader.MI_OK, [0xDE, 0xAD, 0xBE, 0xEF, 0x22])
    assert reader.MFRC522_SelectTag(answer) == 0x08


def test_it_takes_two_stickers_from_one_roll_for_the_same():
    uids = {stock_poll(stock_with(sticker(number))[0]) for number in (1, 2)}
    assert uids == {b"\x88\x04\xa1\xb2"}


def test_it_finds_a_resting_tag_on_every_second_poll_only():
    reader, _ = stock_with(FOB)
    assert [stock_poll(reader) for _ in range(6)] == [FOB, None] * 3


def test_its_empty_poll_spins_through_2013_transfers_in_72_ms():
    reader, wires = stock_with()
    transfers, began = wires.bus.transfers, wires.clock.now()
    assert stock_poll(reader) is None
    assert wires.bus.transfers - transfers == 2013
    assert wires.clock.now() - began == pytest.approx(0.0725, abs=0.0001)


def test_it_cannot_authenticate_to_a_sticker():
    reader, _ = stock_with(sticker(1))
    reader.MFRC522_Request(reader.PICC_REQIDL)
    _, answer = reader.MFRC522_Anticoll()
    reader.MFRC522_SelectTag(answer)
    assert reader.MFRC522_Auth(reader.PICC_AUTHENT1A, 11, [0xFF] * 6, answer) == reader.MI_ERR


def test_it_takes_an_unplugged_chip_for_an_empty_one():
    empty, _ = stock_with()
    unplugged, wires = stock_with(FOB)
    wires.chips["stump"].fault = "unplugged"
    assert unplugged.MFRC522_Request(0x26) == empty.MFRC522_Request(0x26)


def test_each_instance_adds_a_log_handler(handlers):
    stock_with()
    stock_with()
    assert len(handlers) == 2
