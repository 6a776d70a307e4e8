// The drawings of the page's sprite, as elements.

/** An SVG element with these attributes and children. */
export function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A drawing to put among text. CSS gives it its size, and screen readers skip it. */
export function art(name) {
  const drawing = shape("use", { href: `#art-${name}` });
  return shape("svg", { class: "art", "aria-hidden": "true", "data-art": name }, drawing);
}

/** A drawing to put inside another SVG, centred on a point. */
export function stamp(name, x, y, size) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return shape("use", { href: `#art-${name}`, ...box });
}

/** Plays an animation once, unless the reader asked for stillness. */
export function animate(element, frames, timing) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element.animate(frames, timing);
}
