// The list of boards and drafts.

import { confirmed } from "../../../lib/confirm.js";
import { byId, report, withValues } from "../../../lib/dom.js";
import { post } from "../../../lib/live.js";
import { reloadWhenChanged } from "../../../lib/stale.js";
import { draftIds, dropDraft, loadDraft } from "./drafts.js";
import { address } from "./page.js";
import { filePicture } from "./picture.js";

const editor = (id) => address("boards", { edit: id });

function worked(answer) {
  if (!report(byId("mishap"), answer)) byId("mishap").scrollIntoView({ block: "center" });
  return answer.ok;
}

function open(answer) {
  if (worked(answer)) location.assign(editor(answer.id));
}

function askFirst(button, name, erase) {
  const { question, yes } = button.dataset;
  button.onclick = async () => (await confirmed(withValues(question, { name }), yes)) && erase();
}

function forget(id) {
  dropDraft(id);
  location.reload();
}

for (const id of draftIds().filter(loadDraft)) {
  const { name } = loadDraft(id);
  const row = byId("drafts").querySelector("template").content.cloneNode(true);
  row.querySelector(".draft-name").textContent = name;
  row.querySelector("a").href = editor(id);
  askFirst(row.querySelector("button"), name, () => forget(id));
  byId("drafts").append(row);
  byId("drafts").hidden = false;
}

for (const board of document.querySelectorAll(".board")) {
  const { id } = board.dataset;
  const file = JSON.parse(board.dataset.file);
  board.querySelector(".map").append(filePicture(file));
  board.querySelector(".copy").onclick = async () => open(await post(`boards/${id}/copy`));
  for (const button of board.querySelectorAll(".danger")) {
    askFirst(button, file.name, async () => worked(await post(`boards/${id}/erase`)) && forget(id));
  }
}

byId("trace").onclick = () => {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
  location.assign(editor(id));
};

byId("import").onchange = async ({ target }) => {
  // One byte more than the limit is enough for the table to say that it is too large.
  const start = target.files[0].slice(0, Number(target.dataset.maxBytes) + 1);
  const bytes = new Uint8Array(await start.arrayBuffer());
  target.value = "";
  const file = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  open(await post("boards/import", { file }));
};

// A phone hides the page while a file is chosen, and a reload on its return would drop that file.
let importing = false;
byId("import").onclick = () => (importing = true);
reloadWhenChanged(() => importing);
