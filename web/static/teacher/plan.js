// The game and its rules, as the form has them. This browser remembers them for next time.

import { drawForest } from "../forest.js";
import { recall, remember } from "../status/dom.js";
import { byId } from "./line.js";

const form = byId("prepare");
const MEMORY = "woodlight-lesson";
const BUSY_MS = 1000;

let grown = { query: null };

export function gameOfForm() {
  const game = form.elements.game.value;
  return { game: game === "crossing" ? game : "duel", one_round: game === "rounds" };
}

/** The plan, once its forest has grown. Without `ok`, `message` says what went wrong. */
export async function planOfForm() {
  const { wolf, joker, minutes, same_shuffle, pi_too } = form.elements;
  const plan = {
    ...gameOfForm(),
    wolf: wolf.value,
    joker: joker.value,
    minutes: minutes.valueAsNumber || null,
    same_shuffle: same_shuffle.checked,
  };
  if (plan.game === "duel") return { ok: true, plan };
  const { ok, message, forest, edges } = await forestOfForm();
  return { ok, message, plan: { ...plan, forest, edges, pi_keeps_forest: !pi_too.checked } };
}

function forestOfForm() {
  const { level, code } = form.elements;
  const wish = new URLSearchParams(level.value ? { level: level.value, code: code.value } : {});
  const paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
  byId("print-forest").href = `teacher/forest.pdf?${wish}&paper=${paper}`;
  if (grown.query !== `${wish}`) grown = { query: `${wish}`, answer: grow(`${wish}`) };
  return grown.answer;
}

// Not with `get`: on a Pi, a forest may take longer to grow than that is willing to wait.
async function grow(query) {
  byId("preview").classList.add("growing");
  const answer = await fetch(`teacher/forest?${query}`)
    .then(async (reply) => ({ ...(await reply.json()), ok: reply.ok }))
    .catch(() => ({ ok: false, message: byId("lost").content.textContent }));
  if (query !== grown.query) return answer;
  if (answer.error === "busy") {
    await new Promise((later) => setTimeout(later, BUSY_MS));
    return grow(query);
  }
  if (!answer.ok) grown = { query: null };
  else drawForest(byId("preview"), { options: answer });
  byId("preview").classList.toggle("growing", !answer.ok);
  return answer;
}

export function showPlan() {
  const { game } = gameOfForm();
  for (const part of form.querySelectorAll("[data-game]")) part.hidden = part.dataset.game !== game;
  byId("forest-code").hidden = !form.elements.level.value;
}

export function rememberPlan() {
  remember("localStorage", MEMORY, Object.fromEntries(new FormData(form)));
}

/** A class that the address names wins, but only once: after a reload, the latest choice does. */
export function recallPlan() {
  const plan = recall("localStorage", MEMORY) ?? {};
  plan.class = new URLSearchParams(location.search).get("class") ?? plan.class;
  history.replaceState(null, "", location.pathname);
  for (const [name, value] of Object.entries(plan)) {
    const field = form.elements[name];
    if (field?.type === "checkbox") field.checked = true;
    else if (field) field.value = value;
  }
  if (form.elements.class.selectedIndex < 0) form.elements.class.selectedIndex = 0;
  // A rule that differs from the usual must not come back out of sight.
  const fields = [...byId("house-rules").querySelectorAll(":checked")];
  byId("house-rules").open = fields.some((field) => !field.defaultChecked);
}
