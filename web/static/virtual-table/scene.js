// What lies on the table, and how it changes.

import { gameOf } from "../lib/games.js";
import { get, post } from "../lib/live.js";
import { animateOnEveryPart, now, update } from "../play/engine.js";

Object.assign(now, {
  view: null,
  pieces: null, // as the player to move sees them
  objection: null,
  enrolling: false,
  mishap: null, // why the last request failed
  lifted: null, // the element of the piece that the visitor holds
  browsing: false, // the boxes are shown, although a game is on the table
});

export const virtualOf = (view) => gameOf(view.state?.game).virtual;

export function change(changes) {
  if (now.view || changes.view) update({ objection: null, ...changes });
  else Object.assign(now, changes);
}

/** Does something to a piece, and shows what came of it. Call it from the queue. */
export async function act(action, body) {
  await present(await post(`table/${action}`, body));
}

export async function look() {
  await present(await get("table/scene"));
}

/** Shows why a request failed. Tells whether it worked. */
export function worked({ ok, message }) {
  if (!ok) change({ mishap: message, lifted: null });
  return ok;
}

export function running() {
  return Boolean(now.view.state) && now.view.state.phase !== "over";
}

async function present(answer) {
  if (!worked(answer)) return;
  const { view, pieces, objection, enrolling } = answer;
  const answered = now.view && view.cue?.number !== now.view.cue?.number;
  const events = (answered && view.cue?.events) || [];
  if (now.pieces && view.state?.game === now.view.state.game) await animateOnEveryPart(answer, events);
  const moved = events.some(({ kind }) => kind !== "refused");
  if (moved) now.browsing = false;
  if (answered || objection) now.lifted = null;
  change({ view, pieces, objection, enrolling, mishap: null });
}
