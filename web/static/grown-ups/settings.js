// Each setting is saved as it is changed.

import { confirmed } from "../lib/confirm.js";
import { get, post, put } from "../lib/live.js";
import { whenStale } from "../lib/offline.js";
import { tell } from "./outcome.js";

const [settings, pin] = ["settings", "pin"].map((id) => document.getElementById(id));

/** Makes the form show what the table holds. */
export async function showSettings() {
  const view = await get("api/state");
  if (!view.ok) return;
  for (const input of settings.querySelectorAll("input")) {
    const held = view.settings[input.name];
    input.checked = held === true || [held].flat().includes(input.value);
  }
}

whenStale(showSettings);
showSettings(); // also tells the table the date, before a backup is saved

function valueOf({ name, type, value, checked }) {
  if (name === "boxes") return new FormData(settings).getAll(name);
  return type === "radio" ? value : checked;
}

/** Trees that were enrolled with no regard to their dots must be touched again first. */
async function setMarked(marked) {
  const { unmarkQuestion, unmark } = settings.dataset;
  if (!marked && !(await confirmed(unmarkQuestion, unmark))) return showSettings();
  const answer = await put("pieces/marked", { marked });
  if (answer.error === "needs_marking") location.assign("pieces#marking");
  else tell(settings, answer);
  showSettings();
}

settings.onchange = async ({ target }) => {
  if (target.name === "marked_sets") return setMarked(target.checked);
  const value = valueOf(target);
  const none = { ok: false, message: settings.dataset.none };
  const answer = value.length === 0 ? none : await put("api/settings", { [target.name]: value });
  if (!tell(settings, answer)) showSettings();
};

pin.onchange = async ({ target }) => {
  const locked = target.checked;
  if (!tell(pin, await put("pin/play", { locked }))) target.checked = !locked;
};

document.getElementById("heading").addEventListener("click", async ({ target }) => {
  if (!target.closest("#lock-now")) return;
  const answer = await post("pin/lock");
  if (answer.ok) location.assign("./");
  else tell(pin, answer);
});

document.getElementById("switch-off").onclick = async () =>
  tell(document.getElementById("power"), await post("grown-ups/switch-off"));
