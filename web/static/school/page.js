// Keeps a panel that the server draws fresh, and sends what its `data-post` controls ask for.

import { confirmed } from "../lib/confirm.js";
import { byId } from "../lib/dom.js";
import { get, post } from "../lib/live.js";
import { noteLine } from "../lib/offline.js";

const REFRESH_MS = 1000;

const [panel, problem] = ["panel", "problem"].map(byId);

let latest = 0; // counts requests, so that a slow answer cannot draw over a newer one
let busy = false;
let drawn = parsed(panel.innerHTML);

function parsed(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

function draw(html) {
  const fresh = parsed(html);
  if (fresh.isEqualNode(drawn)) return; // and what is typed or focused stays
  drawn = document.importNode(fresh, true);
  const focused = panel.contains(document.activeElement) && document.activeElement;
  panel.replaceChildren(fresh);
  const news = [...panel.querySelectorAll("[data-news]")];
  byId("news").textContent = news.map((part) => part.textContent).join(" ");
  if (!focused) return;
  const controls = [...panel.querySelectorAll("[data-post]")];
  const same = controls.find((control) => control.dataset.post === focused.dataset.post);
  (same ?? document.querySelector("h1")).focus({ preventScroll: true });
}

async function refresh() {
  if (!document.hidden && !busy) {
    const mine = ++latest;
    const answer = await get(panel.dataset.source);
    noteLine(panel, answer.ok);
    if (answer.ok && mine === latest) draw(answer.html);
  }
  setTimeout(refresh, REFRESH_MS);
}

async function send(control, body) {
  const { sure } = control.dataset;
  if (sure && !(await confirmed(sure, control.textContent.trim()))) return false;
  latest++;
  busy = control.ariaBusy = true;
  const answer = await post(control.dataset.post, body);
  busy = control.ariaBusy = false;
  problem.hidden = answer.ok;
  problem.textContent = answer.message ?? "";
  if (answer.html) draw(answer.html);
  if (answer.found) byId("found")?.replaceChildren(parsed(answer.found));
  return answer.ok;
}

panel.onclick = ({ target }) => {
  const button = target.closest("button[data-post]");
  if (button && button.ariaBusy !== "true") send(button, { address: button.dataset.address });
};

panel.onsubmit = (event) => {
  event.preventDefault();
  send(event.target, Object.fromEntries(new FormData(event.target)));
};

panel.onchange = async ({ target }) => {
  const on = target.checked;
  if (target.dataset.post && !(await send(target, { on }))) target.checked = !on;
};

refresh();
