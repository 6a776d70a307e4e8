// Plays a game on a screen, for a tablet and for the virtual table alike.
//
// The server sends scenes. Each part of the page may first animate the latest
// move. Then the scene becomes `now`, and every part draws it. All of that happens in one queue.

import { byId } from "../lib/dom.js";
import { allGames, gameOf } from "../lib/games.js";

/**
 * @typedef {object} Part
 * @property {() => Element[] | undefined | void} show draws `now`, and may give what can be tapped
 * @property {(next: any, events: any[]) => unknown} [animateMove] plays before `next` becomes `now`
 * @property {() => void} [clear] of a game's part, while another game is shown
 */

/** The server's latest scene, and what the player is in the middle of. @type {Record<string, any>} */
export const now = {};

const table = byId("table");
/** @type {Part[]} */
let parts = [];
let queue = Promise.resolve();
let waiting = 0;

/** @param {Part[]} pageParts in the order in which they draw and play */
export function setParts(pageParts) {
  parts = pageParts;
}

/**
 * The part that shows one game's board, and hides the others.
 * @param {"tablet" | "virtual"} page @param {() => string | undefined} gameOnShow @returns {Part}
 */
export function gamePart(page, gameOnShow) {
  return {
    show() {
      const shown = gameOnShow();
      table.dataset.scene = shown ?? "";
      for (const [id, game] of allGames().filter(([, game]) => game[page])) {
        byId(id).hidden = id !== shown;
        if (id !== shown) game[page].clear?.();
      }
      return gameOf(shown)[page]?.show();
    },
    animateMove: (next, events) => gameOf(gameOnShow())[page]?.animateMove?.(next, events),
  };
}

/** Changes `now`, and draws it. Gives what can be tapped. */
export function update(changes) {
  Object.assign(now, changes);
  return parts.flatMap(({ show }) => show() || []);
}

export async function animateOnEveryPart(next, events) {
  for (const { animateMove } of parts) await animateMove?.(next, events);
}

export const isBusy = () => waiting > 0;

/** Steps run in the order in which they were asked for. */
export function enqueue(step) {
  waiting += 1;
  table.ariaBusy = "true";
  queue = queue
    .then(step)
    .catch(reportError)
    .then(() => void (table.ariaBusy = String(--waiting > 0)));
}
