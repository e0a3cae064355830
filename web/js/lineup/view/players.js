/** The card with the table of players, and what can be done to the list as a whole. */

import { count, matcher, plainWords } from "../../core/words.js";
import { button, field, number, segments } from "../../ui/controls.js";
import { chooseFiles } from "../../ui/files.js";
import { classes, h } from "../../ui/tree.js";
import { FEWEST_BATTERS, MOST_BATTERS, MOST_CANDIDATES } from "../document.js";
import { COLUMNS } from "../numbers.js";
import { hasTooMany } from "../question.js";
import { everyone, idOf, marked, presentOf, squadOf, withPlayer, withRegulars } from "../squad.js";
import { addStats, rowChoices } from "./files.js";
import { digitsOf, playerRows } from "./row.js";

/** @import { Marks } from "../document.js" */
/** @import { Player } from "../squad.js" */
/** @import { Tab } from "./index.js" */

/** A league's table has thousands of rows, each with a dozen fields. */
const MOST_ROWS = 60;
/** On a phone, more of a file's rows than these come after the rules. Typed ones don't move the card being typed in. */
const MOST_ROWS_ON_TOP = 10;
const NINE = 9;
const VIEWS = [
  ["numbers", "Numbers"],
  ["roles", "Group, slot, positions"],
];

/** @param {Tab} context @param {Player[]} players @param {Marks} change */
function markAll({ edit }, players, change) {
  const ids = players.map(({ id }) => id);
  return () => edit((doc) => marked(doc, ids, change));
}

/** @param {Tab} context */
export function playersCard(context) {
  const { doc, look, setLook } = context;
  const squad = squadOf(doc);
  const isLong = squad.length > MOST_BATTERS;
  const matches = matcher(isLong ? look.find : "");
  const found = squad.filter(({ name }) => matches(plainWords(name)));
  const shown = look.showsAll ? found : found.slice(0, MOST_ROWS);
  const removed = everyone(doc).filter(({ isRemoved }) => isRemoved);
  const oninput = (/** @type {any} */ { target }) => setLook({ find: target.value });
  const choose = number(doc.choose, context.set("choose"), {
    min: FEWEST_BATTERS,
    max: MOST_BATTERS,
    placeholder: "all",
  });
  const long = squad.filter(({ isAdded }) => !isAdded).length > MOST_ROWS_ON_TOP;
  return h(
    "section",
    { key: "players", class: classes({ card: true, players: true, long }), "aria-label": "Players" },
    h(
      "div",
      { class: "bar", "data-setting": "player batters without" },
      h("h2", {}, "Players"),
      squad.length > 0 && [
        h("span", { class: "note" }, `${presentOf(doc).length} of ${squad.length}`),
        h(
          "div",
          { class: "bar spaced" },
          button("Tick all", markAll(context, found, { isAbsent: false }), { class: "small" }),
          button("Tick none", markAll(context, found, { isAbsent: true }), { class: "small" }),
        ),
      ],
    ),
    h(
      "div",
      { class: "bar choices" },
      rowChoices(context),
      isLong && h("input", { type: "search", value: look.find, oninput, placeholder: "Find", "aria-label": "Find" }),
    ),
    hasTooMany(doc) && waysToFewer(context),
    squad.length > 0 && segments("Columns", look.columns, VIEWS, (columns) => setLook({ columns })),
    squad.length > 0 && table(context, shown),
    shown.length < found.length && button(`Show all ${found.length}`, () => setLook({ showsAll: true })),
    h(
      "div",
      { class: "bar foot" },
      adding(context),
      squad.length === 0 &&
        button("Choose a stats file", () => chooseFiles(true, (files) => context.take(files, addStats))),
      removed.length > 0 &&
        button(`Bring back ${count(removed.length, "player")}`, markAll(context, removed, { isRemoved: false })),
      squad.length > 0 && field("Pick the best", choose, "choose"),
    ),
    h("p", { class: "note" }, about(squad)),
  );
}

/** @param {Player[]} squad */
function about(squad) {
  if (squad.length === 0)
    return "Names are enough for a rotation. The batting order needs numbers, which you can type.";
  const rates = squad.some(({ numbers }) => numbers.rates)
    ? " A saved plan keeps only rates, pulled toward the average already, so its numbers have fractions."
    : "";
  return `AB takes in sacrifices, and BB hit by pitch. SO and ROE (reached on error) may be left blank.${rates}`;
}

/** @param {Tab} context */
function waysToFewer({ doc, edit, set }) {
  const canPick = doc.choose === null && presentOf(doc).length <= MOST_CANDIDATES;
  if (doc.choices.teams.length > 1 && !doc.rows.team) return undefined;
  const regulars = doc.choose === null ? NINE : MOST_BATTERS;
  const keep = () => edit((doc) => withRegulars(doc, regulars));
  return h(
    "div",
    { class: "bar" },
    button(`Keep the ${regulars} who have batted most`, keep, { class: "remedy" }),
    canPick && button(`Pick the best ${NINE}`, () => set("choose")(NINE), { class: "remedy" }),
  );
}

/** @param {Tab} context @param {Player[]} players */
function table(context, players) {
  const heading = (/** @type {string} */ words, /** @type {string} */ kind) =>
    h("th", { scope: "col", class: kind }, words);
  return h(
    "div",
    { class: "scroll" },
    h(
      "table",
      { class: `sheet shows-${context.look.columns}` },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heading("Here today", "who"),
          COLUMNS.map(([column, title]) => {
            const style = { "--digits": Math.max(1, ...players.map(({ line }) => digitsOf(line[column]))) };
            return h("th", { scope: "col", class: "count", title, style }, column);
          }),
          heading("Group", "role short"),
          heading("Slot", "role short"),
          heading("Plays", "role plays"),
          h("td", { class: "role end" }),
        ),
      ),
      h(
        "tbody",
        {},
        players.flatMap((player) => playerRows(context, player)),
      ),
    ),
  );
}

/** The field keeps the focus, so that a whole team can be typed in a row. @param {Tab} context */
function adding({ doc, edit, say }) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (/** @type {Element} */ (event.currentTarget).querySelector("input"));
    const names = input.value.split(";").flatMap((name) => name.trim() || []);
    input.value = "";
    input.focus();
    const known = squadOf(doc).find(({ id }) => names.some((name) => idOf(name) === id));
    if (known) say(`${known.name} is listed already. Give a namesake an initial or a number.`);
    edit((doc) => names.reduce(withPlayer, doc));
  };
  return h(
    "form",
    { class: "adding", "data-setting": "add", onsubmit },
    h("input", { placeholder: "A new player’s name", "aria-label": "New player", autocomplete: "off" }),
    h("button", { class: squadOf(doc).length === 0 && "main", "aria-label": "Add the player" }, "Add"),
  );
}
