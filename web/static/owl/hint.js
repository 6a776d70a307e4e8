// The owl on the status page: its button, and what it says.

import { post } from "../live.js";
import { byId, report, write } from "../status/dom.js";
import { showSuns } from "./suns.js";

const HELD_UP = ["paused", "well_played", "show_pieces"];

// A table in a browser may have no owl.
const button = byId("owl");

export function showOwl({ state, prompt, owl, words }) {
  if (!button) return;
  button.hidden = !state || state.phase === "over" || HELD_UP.includes(prompt.kind);
  if (state?.game === "duel") button.setAttribute("aria-pressed", owl.watching);
  else button.removeAttribute("aria-pressed");
  const hoot = byId("hoot");
  hoot.hidden = button.hidden || !words.owl;
  if (hoot.hidden) return;
  write(hoot.querySelector("p"), words.owl.text);
  showSuns(hoot.querySelector(".suns"), words.owl);
}

button?.addEventListener("click", async () => report(byId("mishap"), await post("owl/ask")));
