// Borrows the stump for a job, and shows how far that has got.

import { animate, art } from "../lib/art.js";
import { confirmed } from "../lib/confirm.js";
import { byId, write } from "../lib/dom.js";
import { post, watch } from "../lib/live.js";

const HEARTBEAT_MS = 10000;
const HOP = [{ scale: 1 }, { scale: 1.15 }, { scale: 1 }];


let job; // as the table last described it
let onEnd;
/** @type {Promise<any>} */
let queue = Promise.resolve();
let screenLock;
let cue;

export const isWorking = () => !byId("bench").hidden;

/** Says why a request failed, and gives whether it worked. */
export function worked(answer) {
  byId("trouble").hidden = answer.ok;
  byId("trouble").textContent = answer.ok ? "" : answer.message;
  if (!answer.ok) byId("trouble").scrollIntoView({ block: "nearest" });
  return answer.ok;
}

/** Starts a job. `ended` is called if the table goes back before the job is finished. */
export function start(wish, ended) {
  return enqueue(async () => {
    const answer = await post("pieces/start", wish);
    if (!worked(answer)) return;
    onEnd = ended;
    show(answer);
    scrollTo(0, 0);
    byId("heading").focus({ preventScroll: true });
    // Browsers grant this only over HTTPS or on localhost.
    // eslint-disable-next-line compat/compat -- without it, the screen just dims
    screenLock ??= navigator.wakeLock?.request("screen").catch(() => {});
    return answer;
  });
}

// One request at a time, so that an old answer never replaces a newer one.
const enqueue = (work) => (queue = queue.then(work));

function act(action) {
  return enqueue(async () => {
    if (!job?.ticket) return action === "stop" && onEnd();
    const answer = await post("pieces/job", { ticket: job.ticket, action });
    if (!worked(answer)) return;
    if (answer.ticket) return show(answer);
    const stays = job.finished && action !== "stop";
    show({ ...job, ticket: null, actions: [] });
    if (!stays) onEnd();
  });
}

function show(next) {
  job = next;
  byId("menu").hidden = true;
  byId("bench").hidden = false;
  for (const id of ["heading", "detail", "count", "hint", "then", "remark"]) write(byId(id), job[id] ?? "");
  byId("remarked").hidden = !job.remark;
  byId("picture").replaceChildren(art(job.picture));
  byId("remark-picture").replaceChildren(art(job.remark_picture ?? "touch-again"));
  byId("tally").replaceChildren(...Array.from({ length: job.size ?? 0 }, (_, n) => token(n)));
  const focused = document.activeElement;
  for (const button of document.querySelectorAll("[data-action]:not([data-when])")) {
    button.hidden = !job.actions?.includes(button.dataset.action);
  }
  for (const part of document.querySelectorAll("[data-when]")) {
    part.hidden = part.dataset.when !== (job.finished ? "finished" : "working");
  }
  if (focused.hidden) byId("heading").focus({ preventScroll: true });
}

// Only what has changed is set, or a screen reader would say it all again.
function token(index) {
  const place = document.createElement("span");
  if (index < (job.done ?? 0)) place.append(art(job.picture));
  return place;
}

for (const button of document.querySelectorAll("[data-action]")) {
  button.onclick = async () => {
    const { action } = button.dataset;
    const question = action === "skip" && job.skip_question;
    const { picture, detail } = job;
    if (question && !(await confirmed(question, button.textContent))) return;
    // Touches go on behind the question, and may have finished the pile that it was about.
    if (job.picture === picture && job.detail === detail) act(action);
  };
}

watch(async (view) => {
  write(byId("faults"), view.words.faults.join(" "));
  byId("faults").hidden = !view.faults.length;
  const touched = cue !== view.cue?.number;
  cue = view.cue?.number;
  await act("look");
  if (touched) animate(byId("picture"), HOP, 250);
});
setInterval(() => document.hidden || act("look"), HEARTBEAT_MS);

addEventListener("pagehide", () => {
  if (!job?.ticket) return;
  fetch("pieces/job", {
    method: "POST",
    keepalive: true,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ticket: job.ticket, action: "stop" }),
  }).catch(() => {});
});
