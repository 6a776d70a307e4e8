// What the tablet shows, and how taps and news change it.

import { pause } from "../cloth/pieces.js";
import { beckon, nudge } from "../cloth/pointer.js";
import { inTurn, isBusy } from "../cloth/queue.js";
import { post } from "../live.js";
import { byId } from "../status/dom.js";

const COVERED = ["plant", "turn", "give", "lay"];
const STEADY_MS = 450; // after anything new appears, so that a double tap does not land on it

export const now = {
  scene: null,
  hand: null, // what only the child to move may see; null while the cover is down
  planting: false, // they wish to plant this round's trees themselves
};

const table = byId("table");
const parts = [];

/**
 * `show()` draws `now`, and gives what may be tapped to play on.
 * `interlude(next)` shows everyone the latest move, before `next` becomes the scene.
 */
export function takePart(show, interlude) {
  parts.push({ show, interlude });
}

export const stepNow = () => (now.planting ? "plant" : now.scene.step);
export const isCovered = () => !now.hand && COVERED.includes(stepNow());

export function draw() {
  offer(parts.flatMap(({ show }) => show() ?? []));
  Object.assign(table.dataset, { step: stepNow(), beat: now.scene.beat });
}

function offer(targets) {
  for (const old of table.querySelectorAll("[data-offered]")) delete old.dataset.offered;
  for (const target of targets) target.dataset.offered = "";
  // Among many trees, a glow on each would only dazzle.
  beckon(now.hand && ["turn", "plant"].includes(stepNow()) ? [] : targets);
}

/** A tap while the tablet is busy is dropped: it was aimed at something that is going away. */
export function onTap(target, step) {
  target.addEventListener("click", (event) => isBusy() || inTurn(() => step(event)));
}

export function hear(scene) {
  const isNews = () => !now.scene || scene.version > now.scene.version;
  if (isNews()) inTurn(() => isNews() && present(scene));
}

export const play = (action, at) => send("taps", { version: now.scene.version, action, at });

export async function uncover() {
  const { hand } = await send("uncover", { version: now.scene.version });
  if (hand && !document.hidden) await change({ hand });
}

export async function change(changes) {
  Object.assign(now, changes);
  draw();
  await pause(STEADY_MS);
}

export async function send(route, body) {
  const answer = await post(`api/${route}`, body);
  if (answer.error === "not_yours") location.replace("/");
  if (!answer.ok) nudge(byId("prompt"));
  if (answer.scene && !answer.ok) now.hand = null;
  if (answer.scene) await present(answer.scene);
  return answer;
}

async function present(scene) {
  const before = now.scene;
  if (before && scene.version < before.version) return;
  if (before && ["beat", "step", "mover"].every((key) => scene[key] === before[key])) {
    now.scene = scene;
    return draw();
  }
  now.hand = null;
  offer([]); // the baskets that were not given must not glow on
  const sameGame = before?.state && before.state.game === scene.state?.game;
  if (sameGame && scene.beat !== before.beat) {
    for (const { interlude } of parts) await interlude?.(scene);
  }
  await change({ scene, planting: false });
}
