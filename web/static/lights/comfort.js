// Brightness, volume, calm and sleep. The table plays its own preview of each change.

import { byId, fill, report, write } from "../lib/dom.js";
import { put } from "../lib/live.js";
import { whenBack } from "../lib/offline.js";

const form = byId("comfort");

let sent = Promise.resolve();
const unsent = {}; // what the dials show, and the table has yet to hear

function describe(dial) {
  const words = byId(`${dial.name}-words`);
  if (dial.valueAsNumber) fill(words, { value: dial.value, most: dial.max });
  else write(words, words.dataset.zero);
  dial.ariaValueText = words.textContent;
}

for (const dial of form.querySelectorAll("[type=range]")) {
  dial.oninput = () => describe(dial);
  describe(dial);
}

form.onsubmit = (event) => event.preventDefault();

// One after another, so that the last change is the one that stays.
function send(change) {
  sent = sent.then(async () => {
    if (!Object.keys(Object.assign(unsent, change)).length) return;
    const answer = await put("lights/settings", unsent);
    if (!answer.away) for (const name in unsent) delete unsent[name];
    report(byId("comfort-error"), answer);
  });
}

form.onchange = ({ target }) =>
  send({ [target.name]: target.type === "checkbox" ? target.checked : +target.value });
whenBack(send);
