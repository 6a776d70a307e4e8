// What is seldom needed: the projector's settings, a latecomer, a table's own page, the end.

import { get, post, put } from "../live.js";
import { changed } from "../status/dom.js";
import { byId, element, invite, say } from "./line.js";

const SAID_MS = 12000;
const [projector, latecomer, ofTable, ending] = ["projector", "latecomer", "table", "end"].map(
  (name) => byId(`${name}-dialog`),
);
const wishes = projector.querySelector("form").elements;
let room, forgetting;

export function showDialogs(latest) {
  room = latest;
  if (changed(projector, room.projector)) {
    for (const [name, wished] of Object.entries(room.projector)) wishes[name].checked = wished;
  }
  if (!room.lesson) for (const dialog of [latecomer, ending]) dialog.close();
}

/** A passing word under the helm. */
export function tell(message) {
  say(byId("said"), message);
  clearTimeout(forgetting);
  forgetting = setTimeout(say, SAID_MS, byId("said"));
}

function open(dialog) {
  say(dialog.querySelector(".notice"));
  dialog.showModal();
}

function conclude(dialog, answer) {
  if (!answer.ok) return say(dialog.querySelector(".notice"), answer.message);
  dialog.close();
  tell(answer.message);
}

export function openTable({ id, name, kind }) {
  const invitation = ofTable.querySelector(".invitation");
  ofTable.querySelector("h2").textContent = name;
  byId("takeover").hidden = kind === "pi";
  invitation.hidden = true;
  if (kind !== "pi") invite(invitation, id);
  // A Pi table also loses its account at the broker.
  const remove = () =>
    kind === "pi" ? post(`tables/${id}/remove`) : post("teacher/remove", { table: id });
  byId("remove").onclick = async () => conclude(ofTable, await remove());
  open(ofTable);
}

async function listLatecomers() {
  const [list, where] = [".children", "select"].map((part) => latecomer.querySelector(part));
  const tables = room.tables.filter((table) => table.online);
  const playing = new Set(room.tables.flatMap((table) => table.group));
  where.replaceChildren(where[0], ...tables.map(({ id, name }) => new Option(name, id)));
  where.value = "";
  list.replaceChildren();
  invite(latecomer.querySelector(".invitation"));
  const answer = await get(`teacher/pupils/${room.lesson.class_id}`);
  if (!answer.ok) return conclude(latecomer, answer);
  const away = answer.pupils.filter(({ id }) => !playing.has(id));
  byId("all-here").hidden = away.length > 0;
  for (const { id, name } of away) {
    const seat = () => post("teacher/latecomer", { pupil: id, table: where.value || null });
    const onclick = async () => conclude(latecomer, await seat());
    list.append(element("button", { type: "button", className: "chip", onclick }, name));
  }
}

for (const button of document.querySelectorAll("[data-opens]")) {
  button.onclick = () => {
    const dialog = byId(button.dataset.opens);
    if (dialog === latecomer) listLatecomers();
    open(dialog);
  };
}

projector.onchange = async () => {
  const wished = { names: wishes.names.checked, code: wishes.code.checked };
  say(projector.querySelector(".notice"), (await put("teacher/projector", wished)).message);
};

byId("open-projector").onclick = (event) => {
  // A window and not a tab, so that it can be dragged to the other screen.
  if (window.open("projector", "projector", "popup,width=1024,height=640")) event.preventDefault();
  projector.close();
};

byId("end").onclick = async () => conclude(ending, await post("teacher/end"));
