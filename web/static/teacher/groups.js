// Who sits where, and moving children by hand.

import { byId, changed, element } from "../lib/dom.js";

let seated = new Map(); // each child's table, in the order of their seats
let [children, tables, hasByes] = [[], [], false];
let held = null;
let onEdit;

export function whenEdited(action) {
  onEdit = action;
}

export function setSeating({ groups }) {
  const places = Object.entries(groups).flatMap(([id, group]) => group.map((child) => [child, id]));
  seated = new Map(places);
  held = null;
  draw();
}

export function setCompany(present, online, oneRound) {
  [children, tables, hasByes] = [present, online, oneRound];
  draw();
}

export function seating() {
  const groups = tables.map(({ id }) => [id, at(id).map((child) => child.id)]);
  const bye = isBye() ? unseated()[0].id : null;
  return { groups: Object.fromEntries(groups.filter(([, group]) => group.length)), bye };
}

function at(tableId) {
  const ids = [...seated].filter(([, id]) => id === tableId).map(([child]) => child);
  return ids.flatMap((id) => children.filter((child) => child.id === id));
}

const unseated = () => children.filter((c) => !tables.some(({ id }) => id === seated.get(c.id)));
const isBye = () => hasByes && unseated().length === 1;

function draw() {
  const groups = tables.map(({ id, name }) => ({ id, name, group: at(id) }));
  const pool = byId("pool");
  if (!changed(pool, [groups, unseated(), held, isBye()])) return;
  const focused = document.activeElement.closest(".group button")?.dataset;
  byId("groups").replaceChildren(...groups.map(tableWithChildren));
  pool.querySelector(".children").replaceChildren(...unseated().map(childButton));
  pool.hidden = !tables.length || (!unseated().length && !hasByes);
  byId("watches").hidden = !isBye();
  byId("unseated").hidden = isBye();
  if (focused?.child) document.querySelector(`.group [data-child="${focused.child}"]`)?.focus();
  else if (focused) document.querySelector(`.group [data-table="${focused.table}"]`)?.focus();
}

function tableWithChildren({ id, name, group }) {
  const place = element("button", { type: "button", className: "chip place" }, name);
  place.dataset.table = id;
  const names = element("div", { className: "children" }, ...group.map(childButton));
  return element("div", { className: "group", role: "group", ariaLabel: name }, place, names);
}

function childButton({ id, name }) {
  const properties = { type: "button", className: "chip", ariaPressed: id === held };
  const button = element("button", properties, name);
  button.dataset.child = id;
  return button;
}

function tap({ target }) {
  const { child, table } = target.closest("button")?.dataset ?? {};
  if (held === null || held === Number(child)) {
    held = child && held === null ? Number(child) : null;
  } else if (child || table !== undefined) {
    const from = seated.get(held);
    const to = child ? seated.get(Number(child)) : table;
    if (child && from === to) {
      held = Number(child);
      return draw();
    }
    if (child) seated.set(Number(child), from);
    seated.set(held, to);
    held = null;
    onEdit();
  }
  draw();
}

byId("groups").onclick = byId("pool").onclick = tap;
