// A chance, as suns for the games that are won and moons for the rest.

export function showSuns(row, { suns, chance }) {
  row.hidden = suns === null;
  row.setAttribute("aria-label", chance ?? "");
  [...row.children].forEach((place, n) => place.classList.toggle("sunny", n < suns));
}
