// Sizes by container, also on Safari 15, which has no container units or queries.
//
// Give the container `data-container="width"`, or "size" if its content does not set its height.
// Inside it, write `calc(5 * var(--cqw))` for 5cqw, and likewise --cqh and --cqmin. A "size"
// container has `data-tall` while it is clearly taller than it is wide.

const TALL = 4 / 5;

const hasUnits = CSS.supports("width", "1cqw");

function measure({ target, contentRect: { width, height } }) {
  const units = { "--cqw": width };
  if (target.dataset.container === "size") {
    target.toggleAttribute("data-tall", width > 0 && width <= height * TALL);
    Object.assign(units, { "--cqh": height, "--cqmin": Math.min(width, height) });
  }
  if (hasUnits) return;
  // In the next frame, because an observer may not change the height that it is told about.
  requestAnimationFrame(() => {
    for (const [unit, size] of Object.entries(units)) {
      target.style.setProperty(unit, `${size / 100}px`);
    }
  });
}

const sizes = new ResizeObserver((entries) => entries.forEach(measure));
const observed = new WeakSet();

function observeNewContainers() {
  for (const container of document.querySelectorAll("[data-container]")) {
    if (!observed.has(container)) sizes.observe(container);
    observed.add(container);
  }
}

new MutationObserver(observeNewContainers).observe(document.body, { childList: true, subtree: true });
observeNewContainers();
