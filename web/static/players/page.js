// Players pick their animals, and no two get the same.

import { art } from "../lib/art.js";
import { confirmed } from "../lib/confirm.js";
import { byId, report } from "../lib/dom.js";
import { post } from "../lib/live.js";
import { reloadWhenChanged } from "../lib/stale.js";

const form = byId("company");
const cards = [...form.querySelectorAll(".player")];

const animalsOf = (card) => [...card.querySelectorAll("[type=radio]")];
const pickOf = (card) => card.querySelector(":checked");
const playing = () => cards.slice(0, form.elements.count.value);

function show() {
  const taken = new Set();
  for (const card of playing()) {
    // Whoever joins may find their usual animal gone.
    if (taken.has(pickOf(card).value)) {
      animalsOf(card).findLast(({ value }) => !taken.has(value)).checked = true;
    }
    taken.add(pickOf(card).value);
  }
  for (const card of cards) {
    const pick = pickOf(card);
    card.hidden = !playing().includes(card);
    for (const input of animalsOf(card)) input.disabled = input !== pick && taken.has(input.value);
    card.querySelector(".portrait").replaceChildren(art(pick.value));
    card.querySelector(".name").placeholder = pick.labels[0].textContent.trim();
  }
}

function mayDropNames(yesLabel) {
  const leaving = cards.slice(playing().length);
  const names = leaving.map((card) => card.querySelector(".name").defaultValue).filter(Boolean);
  const question = form.dataset.question.replace("{names}", () => names.join(", "));
  return !names.length || confirmed(question, yesLabel);
}

let edited = false;
form.oninput = () => (edited = true);
form.onchange = show;
form.onsubmit = async (event) => {
  event.preventDefault();
  if (!(await mayDropNames(form.querySelector(".main").textContent))) return;
  const players = playing().map((card) => ({
    animal: pickOf(card).value,
    name: card.querySelector(".name").value,
  }));
  if (report(byId("not-kept"), await post("players", { players }))) byId("back").click();
};
show();
reloadWhenChanged(() => edited);
