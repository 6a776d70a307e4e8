// The Crossing. The drawn card shows only while the cover is up.

import { byId, changed, element, pause } from "../../lib/dom.js";
import { addToGame } from "../../lib/games.js";
import { inOrder, optionPicture } from "../../lib/pictures.js";
import { now } from "../../play/engine.js";
import { nudge } from "../../play/pointer.js";
import { onTap, play } from "../../screens/scene.js";
import * as board from "./board.js";

const GLANCE_MS = 700; // at the card that was laid
const LAST_HOP_MS = 1500;

const ways = byId("ways");
const prompt = { kind: "choose" }; // no way is picked in advance

function show() {
  const { scene, hand } = now;
  byId("table").style.setProperty("--late", 1 - scene.state.pile / Number(board.pile.dataset.size));
  showWays(scene);
  showCards(scene, hand?.holding ?? null);
  if (hand) return hand.choices.map((space) => board.spaces[space - 1]);
  if (scene.step === "reveal") return [board.spaces[scene.state.face_down[0] - 1]];
  return scene.step === "discard" ? [board.pile] : [...ways.children];
}

function showCards(scene, hand) {
  const { state, options, details: { face_up } } = scene;
  const spaces = Array.from({ length: options.spaces }, (_, n) => ({
    face_down: state.face_down.includes(n + 1),
    picture: face_up.find(({ space }) => space === n + 1)?.piece,
  }));
  board.showBoard({ ...scene, prompt }, { pile: state.pile - (hand ? 1 : 0), hand, spaces });
}

/** The arrows in the forest again, large enough for any finger and within a keyboard's reach. */
function showWays({ words, state, options }) {
  if (!changed(ways, words.ways)) return;
  const buttons = inOrder(Object.keys(words.ways)).map((way) => {
    const button = element("button", "chip", optionPicture(way, { prompt, state, options }));
    button.ariaLabel = words.ways[way];
    onTap(button, () => play("choose", way));
    return button;
  });
  ways.replaceChildren(...buttons);
}

function clear() {
  board.showHand(null);
  showWays({ words: { ways: {} }, state: null, options: null });
}

async function animateMove(next) {
  const happened = (kind) => next.events.find((event) => event.kind === kind);
  clear();
  if (happened("placed")) {
    await board.layOn(board.spaces[happened("placed").space - 1]);
    await pause(GLANCE_MS);
  }
  if (happened("discarded")) await board.discard();
  if (happened("turn_ended") || next.step === "ended") {
    await board.sweep({ ...next, prompt }, next.events, LAST_HOP_MS);
  }
}

function cast({ step, summary: { rank } }) {
  if (step === "ended" && rank) return ["home", `rank-${rank}`, "hazelnut"];
}

addToGame("crossing", {
  tablet: {
    show,
    clear,
    animateMove,
    cast,
    coverPlace: () => board.hand,
    steps: { reveal: "card-back", choose: "pirouette", discard: "bump" },
    listsPlayers: true,
  },
});
for (const target of [board.pile, ...board.spaces]) {
  onTap(target, () => {
    if (!("offered" in target.dataset)) return nudge(target);
    return play(now.scene.step, now.hand ? Number(target.dataset.space) : null);
  });
}
board.hand.onclick = () => document.querySelector("[data-offered]")?.focus();
onTap(board.map, ({ target }) => {
  const way = target.closest("[data-choice]")?.dataset.choice;
  return way && play("choose", way);
});
