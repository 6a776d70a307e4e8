// Makes a double tap count once, on every page.
//
// After a tap, an unseen cover lies over that place for a moment. Disabling the control would not
// do: by the second tap, another one may be under the finger, in a dialog or on the next page.
// A control that is meant to be tapped again at once, such as a key, lies within `data-repeats`.

import { pause, recall, remember } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const FINGER = 16; // pixels around the tap, for a control that is smaller than a fingertip
const CONTROLS = "button, a[href], summary, label, [role=button], [type=checkbox], [type=radio]";

const root = document.documentElement;
let latest; // the tap that is being covered

/** Keeps the latest tap covered until `request`, which it has started, is answered. */
export function blockTapsUntil(request) {
  const tap = latest ?? {};
  tap.isAsking = true;
  return keepCovered(request).finally(() => (tap.isAsking = false));
}

function keepCovered(until) {
  const tap = latest;
  if (!tap) return until;
  tap.waits += 1;
  return until.finally(() => {
    tap.waits -= 1;
    if (tap.waits || tap !== latest) return;
    latest = null;
    root.classList.remove("just-tapped");
  });
}

function cover(control, inset, ms) {
  latest = { control, inset, waits: 0, isAsking: false };
  root.classList.toggle("just-tapped", Boolean(inset));
  if (inset) root.style.setProperty("--tapped", inset);
  keepCovered(pause(ms));
}

function insetAround(control, { clientX: x, clientY: y }) {
  const { top, right, bottom, left } = control.getBoundingClientRect();
  const [east, south] = [Math.max(right, x + FINGER), Math.max(bottom, y + FINGER)];
  const [north, west] = [Math.min(top, y - FINGER), Math.min(left, x - FINGER)];
  return `${north}px calc(100% - ${east}px) calc(100% - ${south}px) ${west}px`;
}

function onClick(event) {
  const { target, detail } = event;
  // A shape in a picture is a control if it looks like one.
  const control = target.closest(CONTROLS) ?? (getComputedStyle(target).cursor === "pointer" && target);
  // The cover cannot catch a key, or a control that has moved while its request is under way.
  const isAgain = control === latest?.control && (latest.isAsking || !(detail || latest.inset));
  if (isAgain || (latest && target.matches("body, dialog"))) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const isPassedOnByItsLabel = latest?.control?.control === target;
  if (!control || isPassedOnByItsLabel) return;
  if (control.closest("[data-repeats]")) {
    if (latest) latest.control = null;
    return;
  }
  const inset = detail > 0 && insetAround(control, event); // a key press has no place
  cover(control, inset, DOUBLE_TAP_MS);
  remember("sessionStorage", "tap", { inset, at: Date.now() });
}

addEventListener("click", onClick, { capture: true });

const onPageBefore = recall("sessionStorage", "tap");
const since = Date.now() - onPageBefore?.at;
if (since >= 0 && since < DOUBLE_TAP_MS) cover(null, onPageBefore.inset, DOUBLE_TAP_MS - since);
