"""Checks a page against WCAG 2.2 AA with axe-core, which npm fetches on first use."""

import subprocess
import sys
from functools import cache
from pathlib import Path

from tests import needs

AXE = "axe-core@4.14.1"
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


@cache
def _axe_source():
    folder = Path(sys.prefix) / "share" / AXE
    script = folder / "node_modules/axe-core/axe.min.js"
    if not script.exists():
        npm = needs.program("npm", install="sudo apt-get install npm")
        options = ["--no-save", "--no-audit", "--no-fund", "--ignore-scripts", "--silent"]
        subprocess.run([npm, "install", "--prefix", folder, *options, AXE], check=True)
    return script.read_text()


def check(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    # Contrast is judged on the finished picture, not halfway through a fade.
    page.evaluate("document.getAnimations().forEach(a => { try { a.finish() } catch {} })")
    found = page.evaluate("rules => axe.run({runOnly: rules, preload: false})", RULES)
    violations = {v["id"]: [node["html"] for node in v["nodes"]] for v in found["violations"]}
    assert violations == {}
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "scrolls sideways"
