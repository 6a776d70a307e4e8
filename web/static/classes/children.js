// One class: adding and changing a child, and erasing after asking.

import { byId, report } from "../lib/dom.js";
import { post } from "../lib/live.js";

async function send(form, address, body) {
  form.inert = true; // so that an impatient second tap adds nobody twice
  const answer = await post(address, body);
  if (answer.ok) return location.reload();
  form.inert = false;
  report(form.querySelector(".notice"), answer);
}

byId("add").onsubmit = (event) => {
  event.preventDefault();
  send(event.target, event.target.action, Object.fromEntries(new FormData(event.target)));
};

for (const button of document.querySelectorAll("[data-erase]")) {
  button.onclick = () => {
    byId("question").textContent = button.dataset.question;
    byId("loss").textContent = button.dataset.loss;
    byId("erase").onclick = () => send(byId("erase").form, button.dataset.erase);
    byId("sure").showModal();
  };
}

for (const button of document.querySelectorAll("[data-change]")) {
  button.onclick = () => {
    const form = byId("change");
    const { name, group } = form.elements;
    byId("changed").textContent = name.value = button.dataset.name;
    group.value = button.dataset.group ?? "";
    group.disabled = group.parentElement.hidden = !("group" in button.dataset);
    form.querySelector(".notice").hidden = true;
    form.onsubmit = (event) => {
      event.preventDefault();
      send(form, button.dataset.change, Object.fromEntries(new FormData(form)));
    };
    byId("changing").showModal();
  };
}
byId("unchanged").onclick = () => byId("changing").close();
