/** Moves a pitch's markers along their tracks, and opens a scan's rows, on the local page and on saved ones. */

const TICK = 0.1;

/**
 * Brings every replay under `root` to life. One in a closed row waits until that is opened, since a match has hundreds.
 * @param {ParentNode} root
 */
export function replay(root) {
  for (const box of root.querySelectorAll(".replay")) {
    if (!box.closest("tr[hidden]")) start(box);
  }
  for (const opener of root.querySelectorAll("[data-opens]")) {
    const row = opener.closest("tr");
    const below = row?.nextElementSibling;
    if (!(below instanceof HTMLElement)) continue;
    // The button's own click, from a key too, rises to its row.
    row?.addEventListener("click", () => {
      below.hidden = !below.hidden;
      opener.ariaExpanded = String(!below.hidden);
      const box = below.querySelector(".replay");
      if (box && !below.hidden) start(box);
    });
  }
}

/**
 * The place at each moment, from the pixels moved since the last known one.
 * @param {Element} marker
 */
function trackOf(marker) {
  let [x, y] = [0, 0];
  return (marker.getAttribute("data-track") ?? "").split(" ").map((move) => {
    if (!move) return undefined;
    const [right = 0, down = 0] = move.split(",").map(Number);
    x += right;
    y += down;
    return `translate(${x} ${y})`;
  });
}

/** @type {WeakSet<Element>} */
const started = new WeakSet();

/** @param {Element} box one picture with its own controls */
function start(box) {
  const slider = box.querySelector("input");
  const play = box.querySelector("[data-play]");
  const clock = box.querySelector("output");
  if (!slider || !play || !clock || started.has(box)) return;
  started.add(box);
  const markers = [...box.querySelectorAll("[data-track]")].map((marker) => ({ marker, track: trackOf(marker) }));
  const decision = slider.defaultValue;
  let timer = 0;

  const show = () => {
    for (const { marker, track } of markers) {
      const at = track[slider.valueAsNumber];
      marker.setAttribute("visibility", at ? "visible" : "hidden");
      if (at) marker.setAttribute("transform", at);
    }
    // Labels are laid out for the decision. At other moments, plain names move with the players.
    for (const part of box.querySelectorAll("[data-still], [data-moving]")) {
      const isShown = part.hasAttribute("data-still") === (slider.value === decision);
      part.setAttribute("display", isShown ? "inline" : "none");
    }
    clock.textContent = `${(Number(slider.dataset.begins) + slider.valueAsNumber * TICK).toFixed(1)} s`;
    slider.setAttribute("aria-valuetext", clock.textContent);
  };
  const pause = () => {
    window.clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
  };
  const advance = () => {
    slider.stepUp();
    show();
    if (slider.value === slider.max || !slider.isConnected || box.closest("[hidden]")) pause();
  };

  slider.addEventListener("input", () => {
    pause();
    show();
  });
  play.addEventListener("click", () => {
    if (timer) return pause();
    if (slider.value === slider.max) slider.value = "0";
    timer = window.setInterval(advance, 1000 * TICK);
    play.textContent = "Pause";
  });
  box.querySelector("[data-decision]")?.addEventListener("click", () => {
    slider.value = decision;
    pause();
    show();
  });
  show();
}
