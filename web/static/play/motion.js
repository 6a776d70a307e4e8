// How pieces move about.

import { animate } from "../lib/art.js";
import { element, pause } from "../lib/dom.js";

const FLIGHT_MS = 280;

/** Waits for a motion to end. For a reader who asked for stillness, there is none. */
export async function move(target, frames, timing) {
  animate(target, frames, timing);
  const scripted = target.getAnimations().filter((motion) => motion.constructor === Animation);
  // A tab in the background may never finish one.
  if (scripted.length) await pause(timing.duration);
}

/** Carries a drawing from the middle of one element to the middle of another. */
export async function fly(drawing, from, to) {
  if (document.body.classList.contains("dropping")) return;
  const [start, end] = [from, to].map((place) => {
    const { x, y, width, height } = place.getBoundingClientRect();
    return { translate: `${x + width / 2}px ${y + height / 2}px` };
  });
  const flyer = element("span", "flyer", drawing);
  document.body.append(flyer);
  await move(flyer, [start, end], { duration: FLIGHT_MS, easing: "ease-in-out", fill: "both" });
  flyer.remove();
}
