// The teacher's page: it prepares a lesson while there is none, and else shows every table.

import { get, post } from "../live.js";
import { showDialogs } from "./dialogs.js";
import { showLesson } from "./lesson.js";
import { byId, follow, invite } from "./line.js";
import { isPreparing, showPreparation } from "./prepare.js";

const ASK_MS = 3000;

let lastLesson = null;

follow("teacher", (room) => {
  showPreparation(room);
  showLesson(room, !isPreparing());
  showDialogs(room);
  lastLesson = room.lesson?.id ?? lastLesson;
  byId("ended").hidden = room.lesson !== null || lastLesson === null;
  byId("report").href = `reports?lesson=${lastLesson}`;
});

async function lookAtTheDoor() {
  const invitation = byId("joining").querySelector(".invitation");
  if (byId("joining").offsetParent || invitation.hidden) await invite(invitation);
  const { requests } = await get("tables/requests");
  byId("knocking").hidden = !requests?.length;
  setTimeout(lookAtTheDoor, ASK_MS);
}

byId("lock").onclick = async () => (await post("pin/lock")).ok && location.reload();
lookAtTheDoor();
