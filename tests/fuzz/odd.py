"""Random input, and good samples with a little wrong in them."""

import copy

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from companion.base.errors import BadInput
from tests.trials import times

# Naming the alphabet spares hypothesis a slow first look through all of Unicode.
LETTERS = "oSH-| 12ABaz_.,=#\"'[]{}\\%<\n\r\t\0\x1bäİ²٣\u2028\ufeff🦊"
texts = st.text(LETTERS, max_size=12)
scalars = st.sampled_from([None, True, 0, 1, 2, -1, 1.0, 10**30, 1e308, "duel", "north"]) | texts
json_values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def tries(quick):
    return settings(
        max_examples=times(quick),
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def spliced(draw, sample, scraps=texts):
    """Text or bytes, with up to three stretches replaced."""
    for _edit in range(draw(st.integers(1, 3))):
        start = draw(st.sampled_from(range(len(sample) + 1)))
        sample = sample[:start] + draw(scraps) + sample[start + draw(st.integers(0, 4)) :]
    return sample


@st.composite
def altered(draw, sample):
    """Decoded JSON, with one value somewhere in it dropped, misspelt or replaced."""
    data = copy.deepcopy(sample)
    places = list(_places(data))
    holder, key = places[draw(st.sampled_from(range(len(places))))]
    how = draw(st.sampled_from(["misspell", "replace", "drop"]))
    if how == "drop":
        del holder[key]
    elif how == "misspell" and isinstance(holder[key], str):
        holder[key] = draw(spliced(holder[key]))
    else:
        holder[key] = draw(json_values)
    return data


def _places(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _places(data[key])


def value_or_refusal(parse, *given):
    """The value, or None after a refusal in one short line. Any other exception fails the test."""
    try:
        return parse(*given)
    except BadInput as error:
        message = str(error)
    assert len(message.splitlines()) == 1, message
    assert len(message.encode()) < 600, message
    return None
