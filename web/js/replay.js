/** Moves a pitch's markers along their tracks. The local page and the saved replay both use this. */

const TICK = 0.1;

/**
 * Brings the slider and the play button under `root` to life.
 * @param {ParentNode} root
 */
export function replay(root) {
  const slider = root.querySelector(".replay input");
  const button = root.querySelector(".replay button");
  const clock = root.querySelector(".replay output");
  if (!(slider instanceof HTMLInputElement) || !button || !clock) return;
  const markers = [...root.querySelectorAll("[data-track]")].map((marker) => ({
    marker,
    track: (marker.getAttribute("data-track") ?? "").split(" "),
  }));
  let timer = 0;

  const show = () => {
    for (const { marker, track } of markers) {
      const at = track[slider.valueAsNumber];
      marker.setAttribute("visibility", at ? "visible" : "hidden");
      if (at) marker.setAttribute("transform", `translate(${at})`);
    }
    clock.textContent = `${(Number(slider.dataset.begins) + slider.valueAsNumber * TICK).toFixed(1)} s`;
    slider.setAttribute("aria-valuetext", clock.textContent);
  };
  const pause = () => {
    window.clearInterval(timer);
    timer = 0;
    button.textContent = "Play";
  };
  const advance = () => {
    slider.stepUp();
    show();
    if (slider.value === slider.max || !slider.isConnected) pause();
  };

  slider.addEventListener("input", () => {
    pause();
    show();
  });
  button.addEventListener("click", () => {
    if (timer) return pause();
    if (slider.value === slider.max) slider.value = "0";
    timer = window.setInterval(advance, 1000 * TICK);
    button.textContent = "Pause";
  });
  show();
}
