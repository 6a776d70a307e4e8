"""Does in the Device process what `Hands` ask for."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from companion.errors import BadInput
from firmware import link
from firmware.emulator import hands
from firmware.emulator.chip import Chip, WireFault
from firmware.emulator.hands import Reply

if TYPE_CHECKING:
    from firmware.emulator.rig import Rig

TABLE_FILE = "emulated-table.json"  # in the runtime folder

# Stickers stay where they lie, and a wire stays loose, when the program is restarted.
_Table = dict[str, tuple[tuple[bytes, ...], WireFault | None]]


class Control:
    def __init__(
        self, rig: "Rig", runtime: Path, on_press: Callable[[], None], stop: threading.Event
    ) -> None:
        self._rig = rig
        self._on_press = on_press
        self._stop = stop
        self._table_file = runtime / TABLE_FILE
        self._restore()
        self._address = runtime / hands.CONTROL_SOCKET
        self._listener = link.listen(self._address)

    def run(self) -> None:
        while not self._stop.is_set():
            connection, _ = self._listener.accept()
            with connection, suppress(OSError):
                connection.settimeout(hands.PATIENCE / 4)
                if request := next(link.receive(connection, hands.REQUESTS), None):
                    link.send(connection, self._answer(request))

    def interrupt(self) -> None:
        # Only a caller wakes `accept` on every system.
        with socket.socket(socket.AF_UNIX) as caller, suppress(OSError):
            caller.setblocking(False)
            caller.connect(str(self._address))

    def close(self) -> None:
        self._listener.close()

    def _answer(self, request: hands.Request) -> Reply:
        try:
            match request:
                case hands.LookAtReaders():
                    return Reply(lying=self._lying())
                case hands.LookAtLights():
                    return Reply(zones=self._leds(), tone=self._rig.tone())
                case hands.Press(button, hold_ms):
                    self._rig.fingers.press(button, hold_ms / 1000)
                    self._on_press()
                case hands.Lay(reader, uids):
                    self._chip(reader).lay(uids)
                    self._save()
                case hands.SetFault(reader, fault):
                    self._set_fault(self._chip(reader), fault)
        except BadInput as error:
            return Reply(refusal=str(error))
        return Reply()

    def _chip(self, reader: str) -> Chip:
        if reader not in self._rig.chips:
            raise BadInput(f"The readers are {', '.join(self._rig.chips)}.")
        return self._rig.chips[reader]

    def _set_fault(self, chip: Chip, fault: hands.ReaderFault | None) -> None:
        if fault == "reset":
            chip.power_on_reset()
        else:
            chip.fault = fault
            self._save()

    def _leds(self) -> dict[str, list[str]]:
        return {
            zone: [f"#{bytes(colour).hex()}" for colour in colours]
            for zone, colours in self._rig.leds().items()
        }

    def _lying(self) -> dict[str, list[str]]:
        return {name: [uid.hex() for uid in chip.uids] for name, chip in self._rig.chips.items()}

    def _save(self) -> None:
        table: _Table = {name: (chip.uids, chip.fault) for name, chip in self._rig.chips.items()}
        draft = self._table_file.with_suffix(".new")
        with suppress(OSError):  # a full disk must not stop the demo
            draft.write_bytes(msgspec.json.encode(table))
            draft.replace(self._table_file)

    def _restore(self) -> None:
        with suppress(OSError, msgspec.DecodeError, BadInput):
            table = msgspec.json.decode(self._table_file.read_bytes(), type=_Table)
            for reader, (uids, fault) in table.items():
                self._chip(reader).lay(uids)
                self._chip(reader).fault = fault
