// Go, Choose and Undo. As on the stump, a press acts on release, and a hold suppresses it.

import { byId, report } from "../lib/dom.js";
import { post } from "../lib/live.js";

const HOLD_MS = 1200; // as long as on the stump

let latest;
let queue = Promise.resolve();

export function showButtons(view) {
  latest = view;
  byId("mishap").hidden = true;
  byId("end").hidden = !view.state || view.state.phase === "over";
}

/** Does what a player would do for an option: Choose until it is selected, then Go. */
export function takeOption(option) {
  const seen = latest.prompt;
  const story = JSON.stringify(latest.log);
  // After a double tap, or another player's press, Go would answer some other question.
  const stillAsked = ({ prompt, log }) =>
    prompt.kind === seen.kind && JSON.stringify(log) === story && prompt.options.includes(option);
  enqueue(async () => {
    for (let tries = seen.options.length; tries && stillAsked(latest); tries--) {
      if (!(await press(latest.prompt.selected === option ? "go" : "choose"))) return;
    }
  });
}

/** Quick presses must reach the table in the order they were made. */
function enqueue(presses) {
  queue = queue.then(presses);
}

async function press(name, held = false) {
  const answer = await post(`api/buttons/${name}`, { held });
  if (answer.version > latest?.version) latest = answer;
  return report(byId("mishap"), answer);
}

function wire(button) {
  const name = button.dataset.button;
  let timer, held;
  const letGo = () => {
    clearTimeout(timer);
    button.classList.remove("holding");
  };
  button.onclick = ({ detail }) => {
    const byKeyboard = detail === 0;
    if (byKeyboard || !held) enqueue(() => press(name));
  };
  if (!("holds" in button.dataset)) return;
  button.style.setProperty("--hold", `${HOLD_MS}ms`);
  button.onpointerdown = (event) => {
    letGo();
    held = false;
    if (event.button) return;
    button.classList.add("holding");
    timer = setTimeout(() => {
      letGo();
      held = true;
      enqueue(() => press(name, true));
    }, HOLD_MS);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = letGo;
  button.oncontextmenu = (event) => event.preventDefault(); // a phone opens it on a long press
}

document.querySelectorAll("[data-button]").forEach(wire);
for (const button of document.querySelectorAll("[data-held]")) {
  button.onclick = () => enqueue(() => press(button.dataset.held, true));
}
