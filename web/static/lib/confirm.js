// The question that comes before anything is erased.

import { byId } from "./dom.js";

const dialog = byId("confirm-dialog");

/** Asks `question`, which names what will be lost. Only a tap on `yesLabel` gives true. */
export async function confirmed(question, yesLabel) {
  if (dialog.open) return false;
  byId("confirm-question").textContent = question;
  byId("confirm-yes").textContent = yesLabel;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  return dialog.returnValue === "yes";
}
