// The children's keypad. A QR code leads here too, with the code in the address.

import { animate } from "../lib/art.js";
import { byId, write } from "../lib/dom.js";
import { post } from "../lib/live.js";

const SHAKE = [0, -12, 10, -6, 0].map((x) => ({ translate: `${x}px` }));

const slots = [...byId("code").children];
const [keypad, enter, problem] = ["keypad", "enter", "problem"].map(byId);
let code = "";

function show(digits) {
  code = digits.slice(0, slots.length);
  slots.forEach((slot, n) => write(slot, code[n] ?? ""));
  enter.disabled = code.length < slots.length;
}

async function join() {
  if (enter.disabled || keypad.inert) return;
  keypad.inert = true; // or a double tap would open two tables
  const answer = await post("/join", { code });
  if (answer.ok) return location.replace(answer.url);
  keypad.inert = false;
  write(problem.lastElementChild, answer.message);
  problem.hidden = false;
  animate(byId("code"), SHAKE, 450);
  show("");
}

for (const key of keypad.querySelectorAll("[value]")) key.onclick = () => show(code + key.value);
byId("rub-out").onclick = () => show(code.slice(0, -1));
keypad.onsubmit = (event) => {
  event.preventDefault();
  join();
};
addEventListener("keydown", ({ key, target }) => {
  if (/^[0-9]$/.test(key)) show(code + key);
  if (key === "Backspace") show(code.slice(0, -1));
  if (key === "Enter" && target === document.body) join();
});

show((new URLSearchParams(location.search).get("code") ?? "").replace(/\D/g, ""));
// A restored tab must not try an old code again.
history.replaceState(null, "", "/");
join();
