// The teacher's page: it prepares a lesson while there is none, and else shows every table.

import { art } from "../art.js";
import { get, post } from "../live.js";
import { changed } from "../status/dom.js";
import { showDialogs } from "./dialogs.js";
import { showLesson } from "./lesson.js";
import { byId, element, follow, invite } from "./line.js";
import { isPreparing, showPreparation } from "./prepare.js";

const ASK_MS = 3000;

let lastLesson = null;

follow("teacher", (room) => {
  showWarnings(room.warnings);
  showPreparation(room);
  showLesson(room, !isPreparing());
  showDialogs(room);
  lastLesson = room.lesson?.id ?? lastLesson;
  byId("ended").hidden = room.lesson !== null || lastLesson === null;
  byId("report").href = `reports?lesson=${lastLesson}`;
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
  setTimeout(lookAtTheDoor, ASK_MS);
}

byId("lock").onclick = async () => (await post("pin/lock")).ok && location.reload();
lookAtTheDoor();
