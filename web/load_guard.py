"""The one script that is written into the pages, and the hash by which their policy allows it."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

SCRIPT = Markup((Path(__file__).parent / "static" / "load-guard.js").read_text("utf-8"))
HASH = f"'sha256-{b64encode(sha256(SCRIPT.encode()).digest()).decode()}'"
