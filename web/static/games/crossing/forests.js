// Endless forests: grows the forest of a code, and rates the one on the table.

import { byId, changed, pause, queryOf, report, write } from "../../lib/dom.js";
import { get, post } from "../../lib/live.js";
import { whenStale } from "../../lib/offline.js";
import { showSuns } from "../../lib/suns.js";
import { drawForest } from "./forest.js";

const RETRY_MS = 1000;
const TRIES = 30;

const [wish, chosen] = [byId("wish"), byId("kit")];
const asking = new WeakMap();

/** The table runs one errand at a time, and a Pi may take longer than one request waits. */
async function patiently(ask, stillWanted = () => true) {
  for (let tries = 1; ; tries++) {
    const answer = await ask();
    const mayCome = !answer.ok && (answer.error ?? "busy") === "busy";
    if (!mayCome || tries === TRIES || !stillWanted()) return answer;
    await pause(RETRY_MS);
  }
}

/** Tells whether the section now shows that forest. */
async function fetchInto(section, url) {
  const [status, rated] = ["[role=status]", ".rated"].map((part) => section.querySelector(part));
  const stillWanted = () => asking.get(section) === url;
  asking.set(section, url);
  rated.hidden = true;
  write(status, byId("forests").dataset.thinking);
  const answer = await patiently(() => get(url), stillWanted);
  if (!stillWanted()) return false;
  write(status, answer.ok ? "" : answer.message);
  if (answer.ok) show(rated, answer);
  if ("printable" in answer) byId("unprintable").hidden = answer.printable;
  return answer.ok;
}

function show(rated, { options, level, way, teams }) {
  drawForest(rated.querySelector(".plot"), { options });
  for (const name of rated.querySelectorAll("[data-level]")) {
    name.hidden = name.dataset.level !== level;
  }
  write(rated.querySelector(".way-home"), way);
  for (const [team, chance] of Object.entries(teams)) {
    showSuns(rated.querySelector(`[data-team=${team}] .suns`), chance);
  }
  rated.hidden = false;
}

async function showOurs() {
  const { known, forest, edges } = await get("api/forest");
  if (known === undefined) return;
  byId("ours").hidden = !known;
  if (known && changed(byId("ours"), [forest, edges])) fetchInto(byId("ours"), "forests/ours");
}

async function grow() {
  const query = queryOf(wish);
  chosen.hidden = true;
  history.replaceState(null, "", `?${query}`);
  if (!(await fetchInto(byId("grown"), `forests/grown?${query}`))) return;
  for (const [name, value] of query) chosen.elements[name].value = value;
  chosen.hidden = false;
  byId("grown").scrollIntoView();
}

// The forest on show is always the one that the form describes.
wish.oninput = ({ target }) => {
  if (!asking.has(byId("grown"))) return;
  if (target.name === "level" && wish.checkValidity()) return grow();
  asking.set(byId("grown"), null);
  write(byId("grown").querySelector("[role=status]"), "");
  chosen.hidden = byId("grown").querySelector(".rated").hidden = true;
};

wish.onsubmit = (event) => {
  event.preventDefault();
  grow();
};

byId("confirm").onclick = async () => {
  const body = Object.fromEntries(new FormData(chosen));
  const answer = await patiently(() => post("forests/ours", body));
  if (report(byId("mishap"), answer)) location.assign("./?new=crossing");
};

const linked = new URLSearchParams(location.search);
if (linked.has("code")) {
  for (const name of ["code", "level"]) wish.elements[name].value = linked.get(name);
}
// One forest grows at a time.
Promise.resolve(linked.has("code") && grow()).then(showOurs);
whenStale(showOurs);
