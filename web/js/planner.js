/** What the three tabs share: asking the server, progress and stopping, errors beside their inputs, and downloads. */

import { Columns } from "./columns.js";
import { button, Fields, find, make } from "./dom.js";

/** @import { Reading } from "./columns.js" */
/** @import { Upload } from "./source.js" */
/** @typedef {{ kind: string, status: string, reason?: string, warnings: string[], inputs: Reading[] }} AnyPlan */
/** @typedef {{ text: string, hint?: string, flag?: string, file?: string, reading?: Reading }} Fault */
/** @template P @typedef {{ plan: P, headline: string, report: string, view: string }} Answer */
/** @typedef {{ request: Record<string, unknown>, files: Upload[] }} Question */

/** @type {Record<string, string>} */
const BADGES = { optimal: "Proved", best_found: "Best found", impossible: "Impossible", unknown: "Unknown" };
const FORMATS = ["html", "svg", "xlsx", "csv", "json"];
/** Edits within this many milliseconds make one request. */
const PAUSE = 150;

/** @param {Uint8Array} bytes */
function base64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

/**
 * @param {string} route
 * @param {unknown} body
 * @returns {Promise<Response | Fault>}
 */
async function post(route, body) {
  try {
    const response = await fetch(`api/${route}`, { method: "POST", body: JSON.stringify(body) });
    return response.ok ? response : (await response.json()).error;
  } catch {
    return {
      text: "the server did not answer",
      hint: "check that bestplan serve is running, and that the files are under 45 MB",
    };
  }
}

/**
 * @template P
 * @param {string} kind
 * @param {Question} question
 * @param {string} job a newer question with the same job cancels this one
 * @returns {Promise<Answer<P> | Fault>}
 */
export async function ask(kind, { request, files }, job) {
  const encoded = Object.fromEntries(files.map((file) => [file.name, base64(file.bytes)]));
  const response = await post(kind, { request, files: encoded, job });
  return response instanceof Response ? response.json() : response;
}

/** @template {AnyPlan} P */
export class Planner {
  /** @type {Answer<P> | undefined} */
  answer;
  job = crypto.randomUUID();
  /** Counts the questions, so that a late answer to an older one is dropped. */
  turn = 0;
  timer = 0;

  /**
   * @param {string} kind
   * @param {{ question(): Question | string, show(answer: Answer<P>): void }} tab
   *   `question` gives a text when something must be added first
   */
  constructor(kind, tab) {
    this.kind = kind;
    this.tab = tab;
    this.panel = find(document, `#${kind}`, HTMLElement);
    this.fields = new Fields(find(this.panel, "form", HTMLFormElement));
    this.columns = new Columns(() => this.update());
    this.headline = make("p", { className: "headline", role: "status" }, "Working…");
    this.warnings = make("ul", { className: "warnings" });
    this.progress = make("progress", { ariaLabel: "Progress" });
    this.gap = make("span", {});
    const stop = () => void fetch(`api/jobs/${this.job}`, { method: "DELETE" });
    this.busy = make(
      "div",
      { className: "bar", hidden: true },
      this.progress,
      this.gap,
      button("Stop and keep the best so far", stop),
    );
    const print = Object.assign(
      button("Print", () => this.print()),
      { className: "main" },
    );
    const saves = FORMATS.map((format) => button(format.toUpperCase(), () => this.save(format), `Download ${format}`));
    this.timeline = button("XML", () => this.save("xml"), "Download xml");
    this.timeline.hidden = true;
    this.downloads = make(
      "div",
      { className: "bar" },
      print,
      make("span", { className: "note" }, "Download"),
      ...saves,
      this.timeline,
    );
    this.report = make("pre", { tabIndex: 0 });
    this.status = find(this.panel, "[data-status]", HTMLElement);
    this.status.append(this.headline, this.warnings, this.busy, this.downloads);
    const report = make("details", { className: "card" }, make("summary", {}, "Full report"), this.report);
    find(this.panel, "[data-details]", HTMLElement).append(this.columns.root, report);

    this.fields.form.addEventListener("submit", (event) => event.preventDefault());
    this.fields.form.addEventListener("change", ({ target }) => {
      const name = target instanceof Element ? target.getAttribute("name") : null;
      if (name && !name.startsWith("late")) this.update();
    });
  }

  /** Column choices belong to the file that they were made for. */
  fileChanged() {
    this.columns.overrides.clear();
    this.update();
  }

  update() {
    const turn = ++this.turn;
    this.panel.ariaBusy = "true";
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.run(turn), PAUSE);
  }

  /** @param {number} turn */
  async run(turn) {
    const question = this.tab.question();
    const watch = window.setInterval(() => turn === this.turn && this.poll(turn), 400);
    if (typeof question !== "string") question.request.table = this.columns.options;
    /** @type {Answer<P> | Fault | string} */
    const answer = typeof question === "string" ? question : await ask(this.kind, question, this.job);
    window.clearInterval(watch);
    if (turn !== this.turn) return;

    this.clearErrors();
    this.busy.hidden = true;
    this.warnings.replaceChildren();
    if (typeof answer === "string") this.headline.replaceChildren(answer);
    else if ("plan" in answer) this.succeed(answer);
    else this.fail(answer);
    const hasPlan = answer === this.answer && ["optimal", "best_found"].includes(answer.plan.status);
    for (const save of this.downloads.querySelectorAll("button")) save.disabled = !hasPlan;
    this.panel.classList.toggle("stale", answer !== this.answer);
    this.panel.ariaBusy = "false";
  }

  /** @param {number} turn */
  async poll(turn) {
    const job = await fetch(`api/jobs/${this.job}`).then(
      (response) => response.json(),
      () => undefined,
    );
    if (turn !== this.turn || this.panel.ariaBusy !== "true" || !job?.running) return;
    this.busy.hidden = false;
    if (job.progress > 0) this.progress.value = job.progress;
    else this.progress.removeAttribute("value");
    // The last plan is still on show, so the words say which search this is about.
    const [found, bound] = [job.gap?.found.toFixed(3), job.gap?.bound.toFixed(3)];
    this.gap.textContent = job.gap ? `New search: ${found} runs so far, none can pass ${bound}` : "";
  }

  /** @param {Answer<P>} answer */
  succeed(answer) {
    const { status, reason, warnings, inputs } = answer.plan;
    this.answer = answer;
    const badge = make("span", { className: `badge ${status}` }, BADGES[status] ?? status);
    // The badge says "Impossible" or "Unknown" already, with which the headline would begin.
    this.headline.replaceChildren(badge, reason ? `${reason}.` : answer.headline);
    this.warnings.append(...warnings.map((warning) => make("li", {}, warning)));
    this.report.textContent = answer.report;
    this.timeline.hidden = answer.plan.kind !== "scan";
    this.columns.show(inputs);
    this.tab.show(answer);
  }

  /** @param {Fault} fault */
  fail(fault) {
    const isBesideInput = this.showError(fault);
    this.headline.replaceChildren(
      make("span", { className: "badge error-state" }, "Check the input"),
      isBesideInput ? fault.text : "",
    );
    if (fault.reading) {
      this.columns.show([fault.reading]);
      this.columns.root.open = true;
    }
  }

  /** For an edit that was not made, so that the plan on show still stands. @param {Fault} fault */
  refuse(fault) {
    this.clearErrors();
    this.showError(fault);
    this.panel.ariaBusy = "false";
  }

  /** Whether it has an input to stand beside. @param {Fault} fault */
  showError({ text, hint, flag }) {
    const note = make("p", { className: "error", role: "alert" }, text, make("small", {}, hint ?? ""));
    const input = [...this.panel.querySelectorAll("[data-flag]")].find((element) =>
      element
        .getAttribute("data-flag")
        ?.split(" ")
        .includes(flag ?? ""),
    );
    if (input instanceof HTMLLabelElement) input.after(note);
    else (input ?? this.status).append(note);
    note.closest("details")?.setAttribute("open", "");
    return input !== undefined;
  }

  clearErrors() {
    for (const error of this.panel.querySelectorAll(".error")) error.remove();
  }

  /** @param {string} format */
  async save(format) {
    const response = await post(`export/${format}`, this.answer?.plan);
    if (!(response instanceof Response)) return this.fail(response);
    const href = URL.createObjectURL(await response.blob());
    make("a", { href, download: `${this.kind}.${format}` }).click();
    window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** The view is the server's own markup, with all users' text escaped. @param {Element} place */
  showView(place) {
    place.innerHTML = this.answer?.view ?? "";
  }

  print() {
    this.showView(find(document, "#print", HTMLElement));
    window.print();
  }
}
