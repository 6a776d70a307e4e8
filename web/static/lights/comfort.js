// Brightness, volume, calm and sleep. The table plays its own preview of each change.

import { put } from "../live.js";
import { byId, fill, report, write } from "../status/dom.js";

const form = byId("comfort");

let sent = Promise.resolve();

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

form.onchange = ({ target }) => {
  const change = { [target.name]: target.type === "checkbox" ? target.checked : +target.value };
  // One after another, so that the last change is the one that stays.
  sent = sent.then(async () => report(byId("comfort-error"), await put("lights/settings", change)));
};
