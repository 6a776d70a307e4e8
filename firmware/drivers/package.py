"""The mfrc522 package, imported without the pin and bus libraries that it asks for.

RPi.GPIO raises off a Pi and cannot drive a Pi 5. Only the package's constructor and its
`Close_MFRC522` use it, or spidev, and Woodlight calls neither.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

__all__ = ["MFRC522"]


@contextmanager
def _stand_ins(*names: str) -> Iterator[None]:
    real = {name: sys.modules[name] for name in names if name in sys.modules}
    sys.modules.update({name: ModuleType(name) for name in names})
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]
        sys.modules.update(real)


with _stand_ins("RPi", "RPi.GPIO", "spidev"):
    from mfrc522 import MFRC522
