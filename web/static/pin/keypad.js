// The keypad. It gives the PIN, or takes a new one twice.

import { byId } from "../lib/dom.js";
import { downloadOnNextPage } from "../lib/download.js";
import { post } from "../lib/live.js";

const POLL_MS = 700;
const AWAITS_THE_TABLE = ["press_needed", "contested"];

const [form, digits, problem, atTable] = ["keypad", "digits", "problem", "at-table"].map(byId);
const { task, onward, differ, shape } = form.dataset;
let firstEntry = null;
let sending = false;

function ask(earlier, message = "") {
  firstEntry = earlier;
  digits.value = "";
  byId("once").hidden = earlier !== null;
  byId("again").hidden = earlier === null;
  problem.textContent = message;
  problem.hidden = !message;
  form.hidden = false;
  if (atTable) atTable.hidden = true;
  digits.focus();
}

function sendToTable(errand) {
  // Written only when it changes, or a screen reader would say it at every poll.
  if (byId("errand").textContent !== errand) byId("errand").textContent = errand;
  if (!atTable.hidden) return;
  form.hidden = true;
  atTable.hidden = false;
  atTable.focus();
}

/** Going to a file would leave the keypad on screen. A file's address lies below its page's. */
function goOn() {
  const [, page, file] = new URL(onward, location.href).pathname.split("/");
  if (!file) return location.replace(onward);
  downloadOnNextPage(onward);
  const cameFromThere = document.referrer.split("?")[0] === `${location.origin}/${page}`;
  location.replace(cameFromThere ? document.referrer : `/${page}`);
}

async function send(pin) {
  sending = true;
  const answer = await post(`pin/${task}`, { pin });
  if (answer.ok) return goOn();
  if (answer.error === "has_pin") return location.reload();
  if (AWAITS_THE_TABLE.includes(answer.error)) {
    sendToTable(answer.message);
    return setTimeout(send, POLL_MS, pin);
  }
  if (answer.away && atTable?.hidden === false) return setTimeout(send, POLL_MS, pin);
  sending = false;
  ask(null, answer.message);
}

form.onsubmit = (event) => {
  event.preventDefault();
  const pin = digits.value;
  if (sending) return;
  if (firstEntry !== null && pin !== firstEntry) ask(null, differ);
  else if (!/^[0-9]{4,12}$/.test(pin)) ask(null, shape);
  else if (task !== "unlock" && firstEntry === null) ask(pin);
  else send(pin);
};

for (const key of form.querySelectorAll("button[value]")) {
  key.onclick = () => (digits.value = (digits.value + key.value).slice(0, digits.maxLength));
}
byId("rub-out").onclick = () => (digits.value = digits.value.slice(0, -1));
