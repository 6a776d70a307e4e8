// The whole class on the wall. There is nothing to press.

import { animate, art } from "../lib/art.js";
import { all, byId, changed, say } from "../lib/dom.js";
import { get } from "../lib/live.js";
import { countdown, follow, invite, seat, showTables } from "../teacher/classroom.js";

const LANE_SHAPE = 2.3; // how many times wider than high a lane looks best
const MOST_NUTS_DRAWN = 57;
const INVITE_MS = 5000;

const setTimer = countdown(byId("timer"));
const lanes = byId("lanes");

follow("projector", ({ lesson, tables, code }) => {
  byId("wall").dataset.stage = lesson?.stage ?? "";
  byId("wall").hidden = false;
  byId("welcome").hidden = lesson !== null;
  byId("eyes").hidden = lesson?.stage !== "paused";
  byId("time-up").hidden = lesson?.stage !== "closed";
  byId("joining").hidden = !code;
  if (changed(byId("joining"), code)) showCode();
  say(byId("title"), lesson?.title);
  say(byId("watching"), lesson?.watching);
  setTimer(lesson?.seconds_left ?? null);
  gather(lesson?.hazelnuts ?? null);
  showTables(lanes, tables, () => byId("lane").content.firstElementChild.cloneNode(true), drawLane);
  for (const [name, drawing] of [["walker", lesson?.walker ?? "pirouette"], ["goal", lesson?.goal ?? "home"]]) {
    for (const place of all(`.${name}`)) if (changed(place, drawing)) place.replaceChildren(art(drawing));
  }
  if (changed(lanes, [tables.length, code])) fitLanes();
});

async function showCode() {
  // Asking for the invitation just after a lock would put the keypad on the wall.
  if (byId("joining").hidden || !(await get("projector/state")).code) return;
  invite(byId("joining").lastElementChild);
}

function drawLane(lane, { name, seats, progress, finished }) {
  const [names, way] = [lane.querySelector(".seats"), lane.querySelector(".way")];
  say(lane.querySelector("h2"), name);
  if (changed(names, seats)) names.replaceChildren(...seats.map(seat));
  const letters = seats.reduce((sum, each) => sum + each.name.length + 4, 0);
  names.style.setProperty("--letters", Math.max(letters, 1));
  way.style.setProperty("--progress", progress);
  way.ariaValueNow = progress;
  lane.querySelector(".done").hidden = !finished;
}

function gather(hazelnuts) {
  const heap = byId("heap");
  byId("hoard").hidden = hazelnuts === null;
  say(byId("hazelnuts"), `${hazelnuts}`);
  const wanted = Math.min(hazelnuts ?? 0, MOST_NUTS_DRAWN);
  while (heap.children.length > wanted) heap.lastChild.remove();
  for (let fallen = 0; heap.children.length < wanted; fallen += 1) {
    const drop = [{ translate: "0 -20vh" }, { translate: "0 0" }];
    const timing = { duration: 600, delay: fallen * 60, easing: "ease-in", fill: "backwards" };
    animate(heap.appendChild(art("hazelnut")), drop, timing);
  }
}

/** As many columns as make the lanes largest. */
function fitLanes() {
  const count = Math.max(lanes.children.length, 4);
  const rows = (columns) => Math.ceil(count / columns);
  const size = (n) => Math.min(lanes.clientWidth / n / LANE_SHAPE, lanes.clientHeight / rows(n));
  const choices = Array.from({ length: count }, (_, n) => n + 1);
  const columns = choices.reduce((best, n) => (size(n) > size(best) ? n : best));
  lanes.style.setProperty("--columns", columns);
  lanes.style.setProperty("--rows", rows(columns));
}

addEventListener("resize", fitLanes);
setInterval(showCode, INVITE_MS);
