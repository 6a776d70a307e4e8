import re
from collections import Counter
from pathlib import Path

import pytest

import web

TEMPLATES = Path(web.__file__).with_name("templates")
CONTAINERS = "div|section|form|details|dialog|fieldset|nav|ol|ul|li|span|button|a|p"


@pytest.mark.parametrize(
    "path", sorted(TEMPLATES.rglob("*.html")), ids=lambda path: str(path.relative_to(TEMPLATES))
)
def test_a_template_closes_what_it_opens(path):
    """A stray end tag moves the rest of a page elsewhere, and no browser complains."""
    opened, closed = (
        Counter(re.findall(rf"<{slash}({CONTAINERS})[\s>]", path.read_text()))
        for slash in ("", "/")
    )
    assert opened == closed
