// Takes an unfinished game from the shelf. The one on the table goes to the shelf in its place.

import { byId, report } from "../lib/dom.js";
import { post } from "../lib/live.js";

for (const button of document.querySelectorAll("[data-resume]")) {
  button.onclick = async () => {
    const answer = await post(`shelf/${encodeURIComponent(button.dataset.resume)}/resume`);
    if (report(byId("mishap"), answer)) location.assign("./");
    else byId("mishap").scrollIntoView();
  };
}
