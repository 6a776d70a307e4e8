// Shows how a list was read, as a form in which the teacher corrects it.

import { byId, fill } from "../lib/dom.js";

const copyOf = (template) => byId(template).content.firstElementChild.cloneNode(true);
const fieldsOf = (entry) => entry.querySelectorAll("input");

const typed = new Map(); // the teacher's corrections, by row and field

/** After a change of columns their menus stay, and so keep the keyboard's focus. */
export function show({ sheet, sheets, encoding, last_first, columns, entries, remarks }, isNew, withColumns) {
  if (isNew) {
    typed.clear();
    byId("sheets").hidden = sheets.length < 2;
    byId("sheets").control.replaceChildren(...sheets.map((name) => new Option(name, name, false, name === sheet)));
  }
  if (withColumns) byId("columns").replaceChildren(...columns.map(columnMenu));
  byId("encoding").hidden = !encoding;
  byId("encoding").control.value = encoding;
  byId("last-first").hidden = !columns.some(({ role }) => role === "name");
  byId("last-first").control.checked = last_first;
  byId("remarks").replaceChildren(...remarks.map(remarkLine));
  byId("entries").replaceChildren(...entries.map(entryLine));
  const isUnclear = byId("preview").querySelector(".unclear") !== null;
  byId("checked").hidden = !isUnclear;
  Object.assign(byId("checked").control, { required: isUnclear, checked: false });
  recount();
}

export function chosenRoles() {
  return [...byId("columns").querySelectorAll("select")].map((menu) => menu.value);
}

export function children() {
  return [...byId("entries").children]
    .map(fieldsOf)
    .filter(([tick]) => tick.checked)
    .map(([, name, group]) => ({ name: name.value, group: group.value }));
}

function columnMenu({ heading, sample, role }) {
  const menu = copyOf("column");
  menu.querySelector("b").textContent = heading;
  menu.querySelector(".aside").textContent = sample;
  menu.control.value = role;
  menu.hidden = !sample;
  return menu;
}

function remarkLine({ text, unclear }) {
  const line = copyOf("remark");
  line.classList.toggle("unclear", unclear);
  line.querySelector("span span").textContent = text;
  return line;
}

function entryLine({ row, name, group, taken, remark }) {
  const line = copyOf("entry");
  const [tick, nameField, groupField] = fieldsOf(line);
  line.querySelector("span").textContent = row;
  const corrected = typed.get(row) ?? {};
  typed.set(row, corrected);
  tick.checked = corrected.taken ?? taken;
  nameField.value = corrected.name ?? name;
  groupField.value = corrected.group ?? group ?? "";
  tick.oninput = () => (corrected.taken = tick.checked);
  groupField.oninput = () => (corrected.group = groupField.value);
  nameField.oninput = () => {
    corrected.name = nameField.value;
    corrected.taken = tick.checked = nameField.value.trim() !== "";
  };
  if (remark) line.append(Object.assign(remarkLine(remark), { id: `remark-${row}` }));
  for (const field of fieldsOf(line)) {
    field.ariaLabel = field.dataset.words.replace("{row}", row);
    if (remark) field.setAttribute("aria-describedby", `remark-${row}`);
  }
  return line;
}

function recount() {
  for (const [tick, name] of [...byId("entries").children].map(fieldsOf)) name.required = tick.checked;
  fill(byId("count"), { count: children().length });
}

byId("entries").oninput = recount;
