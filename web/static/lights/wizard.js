// Asks where the lit LED is. The table works out each question from all the answers so far.

import { confirmed } from "../lib/confirm.js";
import { byId, fill, report } from "../lib/dom.js";
import { post } from "../lib/live.js";
import { whenBack } from "../lib/offline.js";
import { reloadWhenChanged } from "../lib/stale.js";
import { mark, plant } from "./trees.js";

const RENEW_MS = 5000; // the table puts the LED out if it hears nothing for longer

const form = byId("built");
const asking = byId("asking");
const parts = [...form.elements.has]; // ticked by default if the table uses them now

let built;
let answers;
let question = null;
let answering = false;
let line = Promise.resolve();

/** Requests go one after another, so that a late one cannot light the LED again. */
const enqueue = (job) => (line = line.then(job));
const ask = (tried) => post("lights/wizard", { built, answers: tried });

async function tryAnswers(tried) {
  if (answering) return;
  answering = true;
  await enqueue(async () => {
    const reply = await ask(tried);
    if (!report(byId(question ? "asking-error" : "built-error"), reply)) return;
    answers = tried;
    if (!reply.question) showKept();
    show(reply.question);
  });
  answering = false;
}

function show(next) {
  const anotherKind = next?.kind !== question?.kind;
  question = next;
  asking.hidden = !question;
  byId("overview").hidden = !!question;
  byId("asking-error").hidden = true;
  if (question) pose(question);
  const shown = question ? asking : form;
  if (anotherKind || !document.activeElement.offsetParent) {
    shown.querySelector("h2").focus({ preventScroll: true });
  }
  if (anotherKind) shown.scrollIntoView();
}

function pose({ kind, led, choices }) {
  for (const part of asking.querySelectorAll("[data-kinds]")) {
    part.hidden = !part.dataset.kinds.split(" ").includes(kind);
  }
  for (const button of asking.querySelectorAll(".chip[value]")) {
    button.hidden = !choices.includes(button.value);
  }
  mark(question);
  fill(byId("counter"), { number: led + 1 });
}

function showKept() {
  for (const notice of byId("source").children) notice.hidden = notice.dataset.source !== "wizard";
  for (const part of parts) part.defaultChecked = part.checked;
  byId("reset").hidden = false;
}

/** Asks first if earlier answers would be lost, or if every light would go dark. */
function mayDropUnticked() {
  const dropped = parts.filter((part) => part.defaultChecked && !part.checked);
  const hasAnswers = !byId("reset").hidden;
  if (!dropped.length || (!hasAnswers && parts.some((part) => part.checked))) return true;
  const names = dropped.map((part) => part.labels[0].textContent.trim()).join(", ");
  return confirmed(form.dataset.question.replace("{parts}", names), form.dataset.yes);
}

function showDetails() {
  const zones = new FormData(form).getAll("has");
  for (const details of form.querySelectorAll("[data-of]")) {
    details.hidden = details.disabled = !zones.includes(details.dataset.of);
  }
}

function stop() {
  enqueue(async () => {
    await post("lights/leave");
    show(null);
  });
}

function renew() {
  if (document.hidden) return;
  enqueue(async () => question && report(byId("asking-error"), await ask(answers)));
}

function leave() {
  if (question) fetch("lights/leave", { method: "POST", keepalive: true }).catch(() => {});
}

form.onchange = showDetails;

form.onsubmit = async (event) => {
  event.preventDefault();
  if (!(await mayDropUnticked())) return;
  const fields = [...new FormData(form)].filter(([name]) => name !== "has");
  built = Object.fromEntries(fields.map(([name, value]) => [name, Number(value) || value]));
  plant(built);
  tryAnswers([]);
};

byId("answers").onclick = ({ target }) => {
  const value = target.closest("button")?.value;
  const choice = question.choices.find((each) => String(each) === value);
  if (choice !== undefined) tryAnswers([...answers, choice]);
};

byId("back").onclick = () => (answers.length ? tryAnswers(answers.slice(0, -1)) : stop());
byId("stop").onclick = stop;

byId("reset").onclick = async ({ target }) => {
  if (!(await confirmed(target.dataset.question, target.textContent))) return;
  if (report(byId("built-error"), await post("lights/reset"))) location.reload();
};

document.addEventListener("visibilitychange", () => (document.hidden ? leave() : renew()));
addEventListener("pagehide", leave);
setInterval(renew, RENEW_MS);
whenBack(renew);
reloadWhenChanged(() => question || answering);
showDetails();
