/** Says how things went, at the foot of a section. Gives `ok` back. */
export function tell(section, { ok, message = section.dataset.done }) {
  const notice = section.querySelector(".outcome .notice");
  notice.textContent = message;
  notice.classList.toggle("good", ok);
  notice.hidden = !message;
  notice.scrollIntoView({ block: "nearest" });
  return ok;
}
