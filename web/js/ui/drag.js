/** Dragging by mouse, pen or finger. What is dragged needs `touch-action: none`, or a finger scrolls the page. */

/** A press that moves fewer pixels than this is a click. */
const SLACK = 5;
/** The page scrolls when a drag comes within this many pixels of the window's top or bottom. */
const EDGE = 40;

/**
 * Follows the pointer that went `down`. It listens on the window, so what is dragged may be drawn anew meanwhile.
 * @param {PointerEvent} down
 * @param {object} to
 * @param {(event: PointerEvent) => void} to.move
 * @param {(event: PointerEvent) => void} to.drop is called only after a move
 * @param {() => void} [to.cancel] is called in its place after Escape, or if the browser takes the pointer
 */
export function drag(down, { move, drop, cancel }) {
  if (down.button !== 0 || !down.isPrimary) return;
  const ended = new AbortController();
  const { signal } = ended;
  let hasMoved = false;
  /** @param {"pointermove" | "pointerup" | "pointercancel"} type @param {(event: PointerEvent) => void} handle */
  const on = (type, handle) =>
    window.addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), { signal });
  const giveUp = () => {
    ended.abort();
    if (hasMoved) cancel?.();
  };
  on("pointermove", (event) => {
    hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK;
    if (!hasMoved) return;
    if (event.clientY < EDGE || event.clientY > innerHeight - EDGE) scrollBy(0, event.clientY < EDGE ? -12 : 12);
    move(event);
  });
  on("pointerup", (event) => {
    ended.abort();
    if (!hasMoved) return;
    swallowClick();
    drop(event);
  });
  on("pointercancel", giveUp);
  window.addEventListener("keydown", ({ key }) => key === "Escape" && giveUp(), { signal });
}

/** A mouse ends a drag with a click, which would select whatever it is over. */
function swallowClick() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  window.addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => window.removeEventListener("click", swallow, { capture: true }));
}

/** The value of the nearest `data-NAME` under the pointer. @param {PointerEvent} event @param {string} name */
export function under({ clientX, clientY }, name) {
  return (
    document.elementFromPoint(clientX, clientY)?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined
  );
}
