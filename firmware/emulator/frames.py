"""What travels between a reader and a tag: ISO 14443A frames at 106 kbit/s."""

from typing import NamedTuple

CARRIER_HZ = 13_560_000
BIT_TIME = 128 / CARRIER_HZ
ANSWER_DELAY = 1236 / CARRIER_HZ  # from the end of a command to the start of its answer
CRC_A_PRESET = 0x6363


class Frame(NamedTuple):
    value: int  # the bit that is sent first is the lowest
    bits: int

    @classmethod
    def of(cls, data: bytes) -> "Frame":
        return cls(int.from_bytes(data, "little"), 8 * len(data))

    @property
    def data(self) -> bytes:
        return self.value.to_bytes((self.bits + 7) // 8, "little")

    @property
    def duration(self) -> float:
        """Seconds on the air, with the start bit, each byte's parity bit and the end."""
        return (self.bits + self.bits // 8 + 2) * BIT_TIME


def low_bits(value: int, count: int) -> int:
    return value & ((1 << count) - 1)


def crc16(data: bytes, preset: int = CRC_A_PRESET) -> int:
    crc = preset
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ 0x8408 if crc & 1 else crc >> 1
    return crc


def with_crc(data: bytes, preset: int = CRC_A_PRESET) -> bytes:
    return data + crc16(data, preset).to_bytes(2, "little")
