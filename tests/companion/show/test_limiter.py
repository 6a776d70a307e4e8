import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.base.errors import BadInput
from companion.show.limiter import SafetyLimiter
from tests.companion.show.flashes import most_flashes

BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (255, 0, 0)
PLENTY = 100_000

levels = st.integers(0, 255) | st.sampled_from([0, 255])
colours = st.tuples(levels, levels, levels)
brightnesses = st.floats(0.02, 1)
gammas = st.floats(1, 2.8)


def send(limiter, leds, now=0.0):
    return limiter.apply({"stump": list(leds)}, now)["stump"]


def milliamps(leds):
    return sum(1 + sum(colour) * 20 / 255 for colour in leds)


def flashes(times, duties, full=255):
    return most_flashes(times, [tuple(level / full for level in duty) for duty in duties])


def strobe(limiter, first, second, hertz, seconds=3):
    times = [step / (2 * hertz) for step in range(int(2 * hertz * seconds))]
    wanted = [second if step % 2 else first for step in range(len(times))]
    return times, wanted, [send(limiter, [c], t)[0] for t, c in zip(times, wanted, strict=True)]


def test_brightness_and_gamma_shape_the_duty():
    assert send(SafetyLimiter(0.5, 2.0, PLENTY), [(255, 128, 0)]) == [(128, 32, 0)]


def test_the_zones_keep_their_names_and_lengths():
    frame = {"forest": [RED, BLACK], "sunset": [], "stump": [WHITE], "slots": [BLACK]}
    assert SafetyLimiter(1, 1, PLENTY).apply(frame, 0) == frame


def test_a_faint_light_keeps_its_strongest_channel():
    assert send(SafetyLimiter(0.05, 2.8, PLENTY), [(2, 9, 4), BLACK]) == [(0, 1, 0), BLACK]


def test_brightness_zero_is_dark():
    assert send(SafetyLimiter(0, 2.2, PLENTY), [WHITE]) == [BLACK]


def test_levels_out_of_range_are_clamped():
    assert send(SafetyLimiter(1, 1, PLENTY), [(300, -4, 7), (-1, -1, -1)]) == [(255, 0, 7), BLACK]


@pytest.mark.parametrize(("brightness", "gamma"), [(-0.1, 2), (1.1, 2), (1, 0), (1, float("nan"))])
def test_senseless_settings_are_refused(brightness, gamma):
    with pytest.raises(BadInput, match="must be"):
        SafetyLimiter(brightness, gamma, 850)


def test_a_white_strip_uses_most_of_the_cap_and_no_more():
    assert 800 < milliamps(send(SafetyLimiter(1, 2.2, 850), [WHITE] * 150)) <= 850


def test_a_cap_below_the_idle_draw_leaves_all_dark():
    assert send(SafetyLimiter(1, 2.2, 100), [WHITE] * 150) == [BLACK] * 150


@given(st.lists(colours, max_size=40), brightnesses, gammas, st.integers(45, 900))
def test_the_cap_holds_and_puts_no_light_out(leds, brightness, gamma, cap):
    sent = send(SafetyLimiter(brightness, gamma, cap), leds)
    assert milliamps(sent) <= cap + 1e-9
    assert [any(duty) for duty in sent] == [any(colour) for colour in leds]


@pytest.mark.parametrize(
    ("first", "second"), [(WHITE, BLACK), (RED, BLACK), (RED, (0, 76, 0)), (WHITE, RED)]
)
@pytest.mark.parametrize("hertz", [3.6, 10, 30])
def test_a_strobe_is_tamed(first, second, hertz):
    times, wanted, sent = strobe(SafetyLimiter(1, 1, PLENTY), first, second, hertz)
    assert flashes(times, wanted) > 3
    assert 2 <= flashes(times, sent) <= 3


def test_two_flashes_a_second_pass_untouched():
    _, wanted, sent = strobe(SafetyLimiter(1, 1, PLENTY), WHITE, BLACK, hertz=2)
    assert sent == wanted


def test_a_held_light_comes_through_within_a_second_and_holds_up_no_other():
    limiter = SafetyLimiter(1, 1, PLENTY)
    for step in range(6):
        colour = BLACK if step % 2 else WHITE
        assert send(limiter, [colour, BLACK], step / 100) == [colour, BLACK]
    assert limiter.settled
    assert send(limiter, [WHITE, WHITE], 0.06) == [BLACK, WHITE]
    assert not limiter.settled
    assert send(limiter, [WHITE, WHITE], 1.06) == [WHITE, WHITE]
    assert limiter.settled


@settings(max_examples=150, deadline=None)
@given(
    pattern=st.lists(
        st.tuples(st.floats(0.001, 0.2), st.tuples(colours, colours, colours)),
        min_size=2,
        max_size=12,
    ),
    brightness=brightnesses,
    gamma=gammas,
    cap=st.integers(4, 200),
)
def test_no_input_beats_the_flash_limit_or_the_cap(pattern, brightness, gamma, cap):
    limiter, times, sent = SafetyLimiter(brightness, gamma, cap), [0.0], [[BLACK] * 3]
    for pause, leds in (pattern * 60)[:120]:
        times.append(times[-1] + pause)
        sent.append(send(limiter, leds, times[-1]))
        assert milliamps(sent[-1]) <= cap + 1e-9
    for duties in zip(*sent, strict=True):
        assert flashes(times, duties, full=round(255 * brightness)) <= 3
    leds = pattern[0][1]
    assert send(limiter, leds, times[-1] + 1.1) == send(SafetyLimiter(brightness, gamma, cap), leds)
    assert limiter.settled
