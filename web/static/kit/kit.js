// A Pi takes a while over a file. This says so, and starts the download once the file is there.

import { pause, queryOf } from "../lib/dom.js";
import { download } from "../lib/download.js";

const form = document.getElementById("kit");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (!button || button.ariaDisabled === "true") return;
  const progress = button.parentElement.querySelector(".progress");
  const url = `${button.formAction}?${queryOf(form)}`;

  button.ariaDisabled = "true";
  progress.textContent = form.dataset.making;
  const problem = await prepare(url);
  progress.textContent = problem ?? form.dataset.made;
  button.ariaDisabled = "false";
  if (!problem) download(url);
});

/** Waits until the table has made the file, which it then keeps. Gives what went wrong, if any. */
async function prepare(url) {
  try {
    for (;;) {
      const reply = await fetch(url, { method: "HEAD" });
      if (reply.ok) return null;
      if (reply.status !== 503) return form.dataset.failed;
      const seconds = reply.headers.get("Retry-After") ?? 5;
      await pause(1000 * Number(seconds));
    }
  } catch {
    return form.dataset.failed;
  }
}
