// How trees and cards look, and how they move about.

import { animate, art } from "../art.js";
import { TURNS } from "../forest.js";
import { byId, element } from "../status/dom.js";

const FLIGHT_MS = 280;

export const nameOf = (key) => byId(`name-${key}`).textContent;

/** The sentence in an element's `data-words`, with values for its {gaps}. */
export function words(source, values) {
  return source.dataset.words.replace(/\{(\w+)\}/g, (_, gap) => values[gap]);
}

export function tree(picture) {
  const medallion = picture ? [element("span", `medallion ${picture}`, art(picture))] : [];
  return element("span", "standee", art("tree-back"), ...medallion);
}

/** Without a picture, it is face down. */
export function card(picture, edges) {
  if (!picture) return element("span", "card", art("card-back"));
  const sides = picture === "joker" ? Object.values(edges) : [edges[picture]].filter(Boolean);
  const arrows = sides
    .map((side) => TURNS[side])
    .sort((a, b) => ((a + 90) % 360) - ((b + 90) % 360)) // west first, as they lie
    .map((degrees) => {
      const arrow = art("arrow");
      arrow.style.rotate = `${degrees}deg`;
      return arrow;
    });
  return element("span", `card up ${picture}`, art(picture), element("span", "ways", ...arrows));
}

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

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
