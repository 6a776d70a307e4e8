// The demo has no LEDs to look at, so the page draws the emulated ones.

import { byId, changed, element } from "../lib/dom.js";
import { get } from "../lib/live.js";

const LOOK_MS = 120;
const AWAY_MS = 2000;
const GAMMA = 2.6; // more than the strip's, since a screen has less light to give

const picture = byId("emulated");

function turn(part, share) {
  part.style.setProperty("--turn", `${share}turn`);
  return part;
}

function light(zone, duties) {
  if (zone.children.length !== duties.length) {
    zone.replaceChildren(...duties.map((_, n) => turn(element("i", ""), n / duties.length)));
  }
  duties.forEach((duty, n) => {
    if (!changed(zone.children[n], duty)) return;
    const levels = duty.match(/\w\w/g).map((hex) => 255 * (parseInt(hex, 16) / 255) ** (1 / GAMMA));
    zone.children[n].style.color = `rgb(${levels.join(" ")})`;
  });
}

async function look() {
  if (document.hidden) return setTimeout(look, LOOK_MS);
  const { ok, zones, tone } = await get("api/emulator/leds");
  byId("note").hidden = !tone;
  for (const zone of ok ? picture.querySelectorAll("[data-zone]") : []) {
    light(zone, zones[zone.dataset.zone]);
  }
  setTimeout(look, ok ? LOOK_MS : AWAY_MS);
}

for (const part of picture.querySelectorAll("[data-turn]")) turn(part, part.dataset.turn);
look();
