// The forest as a grid of trees to tap.

import { art } from "../lib/art.js";
import { byId, element } from "../lib/dom.js";

const grid = byId("trees");

export function plant({ columns = 0, rows = 0 }) {
  const trees = Array.from({ length: columns * rows }, (_, place) => {
    const tree = element("button", "", art("tree"));
    const ariaLabel = grid.dataset.words
      .replace("{row}", String(Math.floor(place / columns) + 1))
      .replace("{column}", String((place % columns) + 1));
    return Object.assign(tree, { type: "button", value: place, ariaLabel });
  });
  grid.style.setProperty("--columns", columns);
  grid.replaceChildren(...trees);
}

/** The trees that are found get their number along the wire. The latest keeps the focus. */
export function mark({ choices, found }) {
  [...grid.children].forEach((tree, place) => {
    const number = found.indexOf(place) + 1;
    tree.ariaDisabled = String(!choices.includes(place));
    tree.tabIndex = choices.includes(place) ? 0 : -1;
    tree.dataset.number = number || "";
  });
}
