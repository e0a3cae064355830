/** The few things that are done to the page, and not drawn. */

/** @param {string} name @param {Blob} file */
export function saveAs(name, file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Unfolds a setting's control and gives it the focus.
 * @param {Element} panel @param {string} flag @param {string | null} [file] @param {string} [field] of that file
 */
export function reveal(panel, flag, file, field) {
  const places = [...panel.querySelectorAll(`[data-setting~="${CSS.escape(flag)}"]`)];
  const isFor = (/** @type {Element} */ place) =>
    place
      .getAttribute("data-files")
      ?.split("\n")
      .includes(file ?? "");
  const place = places.find(isFor) ?? places[0];
  if (!place) return;
  for (let fold = place.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  const own = place.querySelector(`[data-field="${CSS.escape(field ?? "")}"]`);
  const control = own ?? place.querySelector("input, select, button");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  (own ?? place).scrollIntoView({ block: "center" });
  place.animate([{ boxShadow: "0 0 0 4px var(--warm)" }, { boxShadow: "0 0 0 4px transparent" }], 1600);
}

/** Focuses what the next drawing will have. @param {string} selector */
export function focusSoon(selector) {
  setTimeout(() => {
    const element = document.querySelector(`[role=tabpanel]:not([hidden]) ${selector}`);
    if (element instanceof HTMLElement || element instanceof SVGElement) element.focus();
  });
}

/** Unlike `Blob.text`, this heeds a byte-order mark, which a plan from PowerShell has. @param {Blob} file
 * @returns {Promise<string>} */
export function textIn(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => reader.addEventListener("loadend", () => resolve(String(reader.result))));
}
