// Looking back on the table's own lights. They go out when this page falls silent.

import { byId, report } from "../lib/dom.js";
import { post } from "../lib/live.js";

const ADDRESS = "look-back/lights";
const RENEW_MS = 3000;

const button = byId("lights"); // the teacher's page has none

let shown;
let lit = false;
let queue = Promise.resolve();

export function followOnLights(game, step) {
  shown = { game, step };
  byId("mishap").hidden = true;
  renew();
}

function renew() {
  enqueue(() => lit && send(shown));
}

/** One request at a time, so that the steps cannot overtake each other. */
function enqueue(task) {
  queue = queue.then(task);
}

async function send(body) {
  const answer = await post(ADDRESS, body);
  report(byId("mishap"), answer);
  turn(Boolean(answer.lit));
}

function turn(on) {
  lit = on;
  button.setAttribute("aria-pressed", lit);
}

button?.addEventListener("click", () =>
  enqueue(() => send(lit ? { game: shown.game } : { ...shown, begin: true })),
);
setInterval(renew, RENEW_MS);

addEventListener("pagehide", () => {
  if (!lit) return;
  turn(false);
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify({ game: shown.game });
  fetch(ADDRESS, { method: "POST", keepalive: true, headers, body });
});
