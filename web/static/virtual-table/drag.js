// Dragging a piece to a stump or a space. It makes the same two taps that do it without dragging.

import { element } from "../lib/dom.js";

const SLACK = 12; // pixels that a tapping finger may slip

let grip;

function start({ target, button, clientX, clientY }) {
  const piece = button === 0 && target.closest(".piece:enabled");
  grip = piece ? { piece, clientX, clientY } : null;
}

function follow({ clientX, clientY }) {
  if (!grip) return;
  const { piece } = grip;
  if (!grip.flyer) {
    if (Math.hypot(clientX - grip.clientX, clientY - grip.clientY) < SLACK) return;
    if (piece.ariaPressed === "false") piece.click();
    grip.flyer = element("span", "flyer", piece.firstElementChild.cloneNode(true));
    document.body.append(grip.flyer);
    piece.classList.add("dragged");
  }
  grip.flyer.style.translate = `${clientX}px ${clientY}px`;
}

function drop({ type, clientX, clientY }) {
  const { piece, flyer } = grip ?? {};
  grip = null;
  if (!flyer) return;
  const under = type === "pointerup" && document.elementFromPoint(clientX, clientY);
  const place = under?.closest?.(".drop");
  flyer.remove();
  piece.classList.remove("dragged");
  if (!place) return;
  // The piece is there already, so it need not fly.
  document.body.classList.add("dropping");
  place.click();
  setTimeout(() => document.body.classList.remove("dropping"));
}

addEventListener("pointerdown", start);
addEventListener("pointermove", follow);
addEventListener("pointerup", drop);
addEventListener("pointercancel", drop);
