// The teacher's page: it prepares a lesson while there is none, and else shows every table.

import { art } from "../lib/art.js";
import { byId, changed, element, say } from "../lib/dom.js";
import { get, post } from "../lib/live.js";
import { follow, invite } from "./classroom.js";
import { showDialogs } from "./dialogs.js";
import { showLesson } from "./lesson.js";
import { isPreparing, refreshClasses, showPreparation } from "./prepare.js";

const ASK_MS = 3000;

let lastLesson = null;

follow("teacher", (room) => {
  showWarnings(room.warnings);
  showPreparation(room);
  showLesson(room, !isPreparing());
  showDialogs(room);
  lastLesson = room.lesson ?? lastLesson;
  const itsClass = byId("prepare").querySelector(`option[value="${lastLesson?.class_id}"]`);
  say(byId("class-name"), itsClass?.text);
  byId("ended").hidden = room.lesson !== null || !itsClass;
  byId("report").href = `reports?lesson=${lastLesson?.id}`;
});

function showWarnings(texts) {
  const box = byId("warnings");
  if (!changed(box, texts)) return;
  box.hidden = !texts.length;
  box.replaceChildren(...texts.map((text) => element("p", { className: "notice" }, art("warning"), text)));
}

async function lookAtTheDoor() {
  const invitation = byId("joining").querySelector(".invitation");
  if (byId("joining").offsetParent || invitation.hidden) await invite(invitation);
  const { requests } = await get("tables/requests");
  byId("knocking").hidden = !requests?.length;
  await refreshClasses(); // another device may have changed them
  setTimeout(lookAtTheDoor, ASK_MS);
}

byId("lock").onclick = async () => (await post("pin/lock")).ok && location.reload();
lookAtTheDoor();
