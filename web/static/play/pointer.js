// Shows what to tap next, for children who do not read.

import { animate, art } from "../lib/art.js";

const NUDGE = [0, -6, 5, -3, 0].map((x) => ({ translate: `${x}px` }));

const pointer = art("hand");
pointer.classList.add("pointer");

export const nudge = (target) => animate(target, NUDGE, 400);

export function highlight(targets) {
  for (const target of document.querySelectorAll(".highlighted")) {
    target.classList.toggle("highlighted", targets.includes(target));
  }
  for (const target of targets) target.classList.add("highlighted");
  // A keyboard's place must not be lost with a button that has gone.
  const focused = document.querySelector(":focus-visible");
  if (focused?.closest("[hidden]")) targets[0]?.focus();
  // Among equal choices, a hand at one of them would be advice.
  if (targets.length !== 1) pointer.remove();
  else if (pointer.parentNode !== targets[0]) targets[0].append(pointer);
}
