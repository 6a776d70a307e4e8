// The wizard's steps are plain pages. This tells the table of each answer before moving on.

import { post, put } from "../lib/live.js";
import { reloadWhenChanged } from "../lib/stale.js";

const problem = document.getElementById("problem");
const { step } = document.querySelector("[data-step]").dataset;

function worked({ ok, message }) {
  problem.textContent = message ?? "";
  problem.hidden = ok;
  return ok;
}

function beforeLeaving(selector, tell) {
  for (const control of document.querySelectorAll(selector)) {
    control.onclick = async (event) => {
      event.preventDefault();
      if (worked(await tell(control))) location.assign(control.href ?? "setup");
    };
  }
}

const pass = () => post("setup/passed", { step });

beforeLeaving("[data-language]", ({ lang }) => post("setup/language", { language: lang }));
beforeLeaving("[data-passes]", pass);
beforeLeaving("[data-closes]", () => post("setup/close"));

document.getElementById("boxes")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const boxes = new FormData(event.target).getAll("boxes");
  const none = { ok: false, message: event.target.dataset.none };
  const saved = boxes.length ? await put("api/settings", { boxes }) : none;
  if (worked(saved) && worked(await pass())) location.assign("setup");
});

reloadWhenChanged();
