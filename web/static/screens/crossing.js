// The Crossing. The drawn card shows only while the cover is up.

import * as cloth from "../cloth/crossing.js";
import { pause } from "../cloth/pieces.js";
import { nudge } from "../cloth/pointer.js";
import { byId, changed, element } from "../status/dom.js";
import { optionPicture } from "../status/pictures.js";
import { now, onTap, play, takePart } from "./game.js";

const GLANCE_MS = 700; // at the card that was laid
const LAST_HOP_MS = 1500;
const LEFT_TO_RIGHT = ["west", "north", "stay", "south", "east"];

const ways = byId("ways");
const prompt = { kind: "choose" }; // no way is picked in advance

function show() {
  const { scene, hand } = now;
  const playing = scene.state?.game === "crossing";
  byId("crossing").hidden = !playing;
  showWays(scene);
  if (!playing) return cloth.showHand(null);
  showCards(scene, hand?.holding ?? null);
  if (hand) return hand.choices.map((space) => cloth.spaces[space - 1]);
  if (scene.step === "reveal") return [cloth.spaces[scene.state.face_down[0] - 1]];
  return scene.step === "discard" ? [cloth.pile] : [...ways.children];
}

function showCards(scene, hand) {
  const { state, options, details: { face_up } } = scene;
  const spaces = Array.from({ length: options.spaces }, (_, n) => ({
    face_down: state.face_down.includes(n + 1),
    picture: face_up.find(({ space }) => space === n + 1)?.piece,
  }));
  cloth.showCrossing({ ...scene, prompt }, { pile: state.pile - Boolean(hand), hand, spaces });
}

/** The arrows in the forest again, large enough for any finger and within a keyboard's reach. */
function showWays({ words, options }) {
  if (!changed(ways, words.ways)) return;
  const buttons = LEFT_TO_RIGHT.filter((way) => way in words.ways).map((way) => {
    const button = element("button", "chip", optionPicture(way, { prompt, options }));
    button.ariaLabel = words.ways[way];
    onTap(button, () => play("choose", way));
    return button;
  });
  ways.replaceChildren(...buttons);
}

async function interlude(next) {
  const happened = (kind) => next.events.find((event) => event.kind === kind);
  if (next.state.game !== "crossing") return;
  cloth.showHand(null);
  showWays({ words: { ways: {} } });
  if (happened("placed")) {
    await cloth.layOn(cloth.spaces[happened("placed").space - 1]);
    await pause(GLANCE_MS);
  }
  if (happened("discarded")) await cloth.discard();
  if (happened("turn_ended") || next.step === "ended") {
    await cloth.sweep({ ...next, prompt }, next.events, LAST_HOP_MS);
  }
}

takePart(show, interlude);
for (const target of [cloth.pile, ...cloth.spaces]) {
  onTap(target, () => {
    if (!("offered" in target.dataset)) return nudge(target);
    return play(now.scene.step, now.hand ? Number(target.dataset.space) : null);
  });
}
cloth.hand.onclick = () => document.querySelector("[data-offered]")?.focus();
onTap(cloth.board, ({ target }) => {
  const way = target.closest("[data-choice]")?.dataset.choice;
  return way && play("choose", way);
});
