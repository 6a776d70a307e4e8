// What lies on the table, and how it changes.

import { get, post } from "../live.js";

export { inTurn } from "../cloth/queue.js";

/** The server's latest scene, and what this visitor is in the middle of. */
export const now = {
  view: null,
  forest: null,
  cards: null,
  objection: null,
  enrolling: false,
  mishap: null, // why the last request failed
  lifted: null, // the element of a tree or a loose piece
  browsing: false, // the boxes are shown, although a game is on the table
  covered: false, // the forest waits for the next player
  boxed: false, // the penalty card is in the box, and Go has yet to be pressed
};

const parts = [];

/** `show()` draws `now`. `interlude(next, events)` may play something before `next` becomes `now`. */
export function takePart(show, interlude) {
  parts.push({ show, interlude });
}

export function change(changes) {
  Object.assign(now, { objection: null }, changes);
  if (now.view) for (const { show } of parts) show();
}

/** Does something to a piece, and shows what came of it. Call it in turn. */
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
  const { view, forest, cards, objection, enrolling } = answer;
  const answered = now.view && view.cue?.number !== now.view.cue?.number;
  const events = (answered && view.cue?.events) || [];
  for (const { interlude } of parts) await interlude?.(answer, events);
  const moved = events.some(({ kind }) => kind !== "refused");
  if (moved) Object.assign(now, { browsing: false, boxed: false });
  if (answered || objection) now.lifted = null;
  change({ view, forest, cards, objection, enrolling, mishap: null });
}
