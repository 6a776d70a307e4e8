"""Seeded trials. CI runs each briefly, and WOODLIGHT_TRIALS multiplies its length."""

import os

TRIALS = float(os.environ.get("WOODLIGHT_TRIALS", "1"))


def times(quick):
    return max(1, round(quick * TRIALS))
