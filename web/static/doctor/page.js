// Asks the doctor again and again. During a test, that also keeps the table resting.

import { byId, changed, element, report, write } from "../lib/dom.js";
import { get, post } from "../lib/live.js";
import { noteLine } from "../lib/offline.js";
import { showFindings } from "./findings.js";

const LOOK_MS = 1000;
const STEP_MS = 250;

const dialog = byId("step");
let step, timer;
let queue = Promise.resolve();

/** One request at a time, so that an old reply never covers a newer one. */
function send(request) {
  clearTimeout(timer);
  queue = queue.then(async () => {
    const answer = await request();
    noteLine("doctor", !answer.away);
    if (!answer.away && report(byId("problem"), answer)) show(answer);
    else showStep(null);
    clearTimeout(timer);
    timer = setTimeout(carryOn, step ? STEP_MS : LOOK_MS);
  });
}

function carryOn() {
  if (step) reply(step.number, null);
  else if (document.hidden) timer = setTimeout(carryOn, LOOK_MS);
  else send(() => get("doctor/findings"));
}

const reply = (number, answer) => send(() => post("doctor/answer", { step: number, answer }));
const begin = (part) => send(() => post("doctor/begin", { part }));
const stop = () => send(() => post("doctor/stop"));

function show({ pi, parts, step }) {
  showFindings(byId("pi"), pi, begin);
  showFindings(byId("parts"), parts, begin);
  byId("table").hidden = !parts.length;
  const ailing = [...pi, ...parts].filter((row) => ["failed", "warning"].includes(row.verdict));
  byId("well").hidden = ailing.length > 0;
  byId("unwell").hidden = !ailing.length;
  write(byId("unwell").querySelector("b"), ailing.map((row) => row.title).join(", "));
  showStep(step);
}

function showStep(next) {
  step = next;
  if (!step) return dialog.close();
  if (!dialog.open) dialog.showModal();
  if (!changed(dialog, step)) return;
  const { number, title, text, choices } = step;
  Object.assign(dialog.querySelector("h2"), { textContent: title, hidden: !title });
  write(dialog.querySelector("p"), text);
  const buttons = Object.entries(choices).map(([answer, label]) => {
    const button = element("button", "chip", label);
    button.dataset.answer = answer;
    button.addEventListener("click", () => reply(number, answer));
    return button;
  });
  byId("choices").replaceChildren(...buttons);
  byId("step-words").focus();
}

byId("test-all").addEventListener("click", () => begin(null));
byId("stop").addEventListener("click", stop);
dialog.addEventListener("cancel", stop);
send(() => get("doctor/findings"));
