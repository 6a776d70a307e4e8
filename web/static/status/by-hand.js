// Moves entered by hand: one tap on a picture, or typed. The table says which keys there are.

import { art } from "../art.js";
import { TURNS } from "../forest.js";
import { post, put } from "../live.js";
import { byId, changed, element, report } from "./dom.js";
import { wayPicture } from "./pictures.js";

const OVERRULABLE = ["picture_visible", "not_yours_to_give"];
const DRAWINGS = { empty: "leaves", stay: "paw" };

const [keys, anyway, typed] = ["keys", "anyway", "typed"].map(byId);
let view;

export function showByHand(next) {
  view = next;
  const { state, log, words } = view;
  byId("mend").hidden = !log.some(
    ({ kind }, n) => kind === "stepped" && log[n - 1]?.kind === "blocked",
  );
  byId("typing").hidden = !state || state.phase === "over";
  byId("other-ways").hidden = byId("typing").hidden || !view.has_stickers;
  byId("by-hand").setAttribute("aria-pressed", view.by_hand);
  keys.hidden = !words.keys.length;
  byId("book").classList.toggle("with-keys", !keys.hidden);
  if (changed(keys, words.keys)) showKeys(words.keys);
  if (!OVERRULABLE.includes(view.cue?.events[0].code)) anyway.hidden = true;
}

function showKeys(shown) {
  if (keys.contains(document.activeElement)) keys.focus({ preventScroll: true });
  keys.replaceChildren(...shown.map(keyButton));
}

function keyButton({ drawing, label, move, then }) {
  const picture = drawing in TURNS ? wayPicture(drawing, view.options.edges) : art(DRAWINGS[drawing] ?? drawing);
  const button = element("button", "", picture, element("span", "", label));
  button.onclick = () => (move ? play(move) : showKeys(then.length ? then : view.words.keys));
  return button;
}

async function play(move) {
  const answer = await post("api/moves", { move, version: view.version });
  anyway.hidden = !OVERRULABLE.includes(answer.verdict) || move.endsWith("anyway");
  if (!anyway.hidden) anyway.scrollIntoView({ block: "nearest" });
  anyway.onclick = () => play(`${move} anyway`);
  // The narrator tells the rules' refusals. Only a missed change, or a lost line, needs a notice.
  report(byId("mishap"), answer.verdict && answer.verdict !== "stale" ? { ok: true } : answer);
  return answer.ok;
}

byId("by-hand").onclick = async () => {
  if (report(byId("mishap"), await put("by-hand", { on: !view.by_hand }))) scrollTo(0, 0);
};
typed.onsubmit = async (event) => {
  event.preventDefault();
  if (await play(typed.elements.move.value)) typed.reset();
};
