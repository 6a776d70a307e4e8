// The masthead's language switch. The server reads the cookie, and translates every word.

const YEAR_SECONDS = 365 * 24 * 60 * 60;

const menu = document.getElementById("languages");

for (const button of menu.querySelectorAll("button")) {
  button.onclick = () => {
    document.cookie = `language=${button.lang}; max-age=${YEAR_SECONDS}; path=/; samesite=lax`;
    location.reload();
  };
}

addEventListener("click", ({ target }) => (menu.open &&= menu.contains(/** @type {Node} */ (target))));
menu.onkeydown = ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
};
