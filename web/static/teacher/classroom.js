// The classroom's event stream, and what the dashboard and the projector both show.

import { art } from "../lib/art.js";
import { changed, element, say } from "../lib/dom.js";
import { get } from "../lib/live.js";
import { whenStale } from "../lib/offline.js";
import { followStream } from "../lib/stream.js";

/** Calls `onPicture` with the room as `page` shows it, now and after every change. */
export function follow(page, onPicture) {
  // The stream keeps the teacher's session open, and cannot say that it wants the PIN.
  const onLost = () => get(`${page}/state`);
  const reconnect = followStream(`${page}/events`, onPicture, { onLost, inBackground: true });
  whenStale(reconnect); // a stream keeps the cookie that it began with, whatever PIN is given later
}

/** Keeps a child of `list` for each table, so that focus and animations outlast a picture. */
export function showTables(list, tables, make, draw) {
  const kept = new Map([...list.children].map((child) => [Number(child.dataset.number), child]));
  const numbers = new Set(tables.map((table) => table.number));
  for (const [number, child] of kept) if (!numbers.has(number)) child.remove();
  tables.forEach((table, place) => {
    const child = kept.get(table.number) ?? list.insertBefore(make(), list.children[place] ?? null);
    child.dataset.number = table.number;
    if (changed(child, table)) draw(child, table);
  });
}

export function seat({ animal, name }) {
  return element("span", { className: "seat" }, art(animal), element("bdi", {}, name));
}

/** Gives a way to set the seconds that `target` counts down from, or null for no timer. */
export function countdown(target) {
  let endsAt = null;
  function tell() {
    const left = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    say(target, endsAt === null ? "" : time);
  }
  setInterval(tell, 250);
  return (seconds) => {
    const wanted = seconds === null ? null : performance.now() + seconds * 1000;
    // A picture that came a little late must not make the seconds stutter.
    if (wanted === null || endsAt === null || Math.abs(wanted - endsAt) > 1000) endsAt = wanted;
    tell();
  };
}

/** Fills an invitation: to join as a new table, or to take over that of `tableId`. */
export async function invite(box, tableId) {
  const answer = await get(`join/invitation${tableId ? `?table=${tableId}` : ""}`);
  if (!answer.ok) return;
  box.hidden = false;
  if (!changed(box, answer)) return;
  box.querySelector("img").src = answer.qr;
  box.querySelector(".address").textContent = new URL(answer.url).host;
  box.querySelector(".code").textContent = answer.code;
}
