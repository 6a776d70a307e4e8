// Moves entered by hand: tapped together from pictures and numbers, or typed.

import { post } from "../live.js";
import { byId, changed, report } from "./dom.js";

const pictured = byId("pictured");
const typed = byId("typed");

let view;

export function showByHand(next) {
  view = next;
  const { state, options, log } = view;
  byId("mend").hidden = !log.some(
    ({ kind }, n) => kind === "stepped" && log[n - 1]?.kind === "blocked",
  );
  byId("by-hand").hidden = !state || state.phase === "over";
  if (byId("by-hand").hidden || !changed(pictured, [state, options, log])) return;
  pictured.reset();
  byId("verdict").hidden = true;
  if (state.phase === "plan") offerSpaces(state, options);
  showWhatFits();
}

function offerSpaces(state, options) {
  const inputs = [...byId("spaces").querySelectorAll("input")].filter(({ value }) => value);
  for (const input of inputs) {
    input.parentElement.hidden = input.value > options.spaces;
    input.disabled = state.face_down.includes(Number(input.value));
  }
  inputs.find(({ disabled }) => !disabled).checked = true;
}

/** The names that the template's `data-when` goes by. */
function situations({ state, planted }) {
  const noneLaid = !state.face_down?.length;
  return [
    state.phase === "reveal" && noneLaid ? "blind" : state.phase,
    state.phase === "plan" && noneLaid && "unlaid",
    state.phase === "plant" && !planted && "unplanted",
    ...(state.choices ?? []).map((choice) => `may-${choice}`),
    `picked-${state.phase === "give" ? "basket" : pictured.elements.kind.value}`,
  ];
}

function showWhatFits() {
  const now = situations(view);
  for (const part of pictured.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").some((name) => now.includes(name));
  }
}

function moveWith(piece) {
  const { phase } = view.state;
  const { space, anyway } = pictured.elements;
  if (phase === "plan" && space.value) return `place ${piece} ${space.value}`;
  if (phase === "plan" || phase === "reveal") return `reveal ${piece}`;
  return `${phase} ${piece}${anyway.checked ? " anyway" : ""}`;
}

async function play(move) {
  const played = report(byId("verdict"), await post("api/moves", { move, version: view.version }));
  if (!played) byId("verdict").scrollIntoView({ block: "nearest" });
  return played;
}

pictured.onchange = showWhatFits;
pictured.onclick = async ({ target }) => {
  const { move, piece } = target.closest("button")?.dataset ?? {};
  if (!move && !piece) return;
  // The button goes away with its move, and would take the keyboard's place with it.
  const played = await play(move ?? moveWith(piece));
  if (played) byId("by-hand").querySelector("summary").focus({ preventScroll: true });
};
typed.onsubmit = async (event) => {
  event.preventDefault();
  if (await play(typed.elements.move.value)) typed.reset();
};
