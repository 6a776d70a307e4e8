"""A child's double tap."""

# One script makes both taps, so that a busy machine cannot stretch the time between them.
_TWICE = """async (control, ms) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const [clientX, clientY] = [x + width / 2, y + height / 2];
  const tap = () => document.elementFromPoint(clientX, clientY).dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
  const gap = new Promise((resume) => setTimeout(resume, ms));
  tap();
  await gap;
  tap();
}"""


def tap_twice(control, ms=200):
    """The second tap goes to whatever lies at that place by then."""
    control.page.wait_for_selector("html:not(.just-tapped)")
    control.hover()
    control.evaluate(_TWICE, ms)
