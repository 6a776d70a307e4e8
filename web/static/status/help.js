// In a lesson: the children's call for the teacher.

import { byId, report } from "../lib/dom.js";
import { post } from "../lib/live.js";

const button = byId("call");

export function showHelp(view) {
  button.hidden = !view.in_lesson;
  button.ariaPressed = view.wants_help;
}

button.onclick = async () => {
  report(byId("mishap"), await post("school/help", { on: button.ariaPressed !== "true" }));
};
