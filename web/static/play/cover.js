// The button with which the next child uncovers their secret. It keeps out of the forest.

import { art } from "../lib/art.js";
import { byId, changed, write } from "../lib/dom.js";

export const cover = byId("cover");
const [face, label] = cover.children;

/** Puts the cover of `player` in place of a seat's face or of the card in the hand, or hides it. */
export function showCover(player, replaced) {
  cover.hidden = !player;
  if (!player) return;
  if (cover.nextElementSibling !== replaced) replaced.before(cover);
  if (changed(cover, player.drawing)) face.replaceChildren(art(player.drawing));
  write(label, player.name);
  cover.dataset.animal = player.drawing;
}
