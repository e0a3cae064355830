/** The cards at the side: the files of rooms and students. */

import { allFiles, filesOf } from "../../core/source.js";
import { button, card, field, folded, select } from "../../ui/controls.js";
import { dropZone, howRead } from "../../ui/files.js";
import { withNeeds, withoutRoster, withRoster } from "../listing.js";
import { roomSlots, slotOf } from "../question.js";
import { addRoomFiles, drawRoom, removeRoomFile } from "../rooms.js";
import { withTable } from "../table.js";
import { scrollTo } from "./map/zoom.js";
import { paperCard, rulesCard, setter } from "./rules.js";

/** @import { Seats } from "./look.js" */

/** @param {Seats} context */
export const inputCards = (context) => [
  roomsCard(context),
  studentsCard(context),
  rulesCard(context),
  paperCard(context),
];

/** @param {Seats} context */
function drawButton(context) {
  const draw = () => {
    context.editOwn(drawRoom);
    // The last room is shown for any place past the end.
    context.setLook({ room: Number.MAX_SAFE_INTEGER, mark: "gap", selected: "" });
    scrollTo(".tools");
  };
  return button("Draw a room", draw);
}

/** @param {Seats} context */
function roomsCard(context) {
  const { doc } = context;
  return card(
    "Rooms",
    dropZone(context, {
      what: "rooms",
      settings: "rooms",
      many: true,
      files: doc.roomFiles.flatMap(allFiles),
      add: addRoomFiles,
      remove: (doc, { name }) => removeRoomFile(doc, name),
    }),
    roomSlots(doc).map((slot) => howRead(context, slot)),
    drawButton(context),
  );
}

/** @param {Seats} context */
function studentsCard(context) {
  const { doc } = context;
  const headers = new Set(doc.people.read?.inputs.flatMap((reading) => reading.headers).filter(Boolean));
  const hasFile = filesOf(doc.people, "roster").length > 0;
  const columns = (/** @type {string} */ own) => [
    ["", "none"],
    ...(hasFile ? [...headers].map((header) => [header]) : [[own, "as in the roster here"]]),
  ];
  const needs = filesOf(doc.people, "needs");
  const keep = filesOf(doc.table, "keep");
  const withFile = (/** @type {string} */ words, /** @type {{ name: string }[]} */ [file]) =>
    file ? `${words}: ${file.name}` : words;
  return card(
    "Students",
    dropZone(context, {
      what: "roster",
      settings: "roster",
      files: filesOf(doc.people, "roster"),
      add: withRoster,
      remove: withoutRoster,
    }),
    folded(
      withFile("Needs, in a second table", needs),
      dropZone(context, {
        what: "table of needs",
        settings: "needs",
        files: needs,
        add: withNeeds,
        remove: (doc) => withNeeds(doc, []),
      }),
    ),
    howRead(context, slotOf(doc, "people")),
    folded(
      "Several subjects or sittings",
      field(
        "Column of subjects, which may sit together",
        select(doc.rules.mix, columns(doc.rules.mix || "subject"), setter(context, "mix")),
        "mix",
      ),
      field(
        "Column of sittings",
        select(doc.rules.sittings, columns(doc.rules.sittings || "sitting"), setter(context, "sittings")),
        "sittings",
      ),
    ),
    folded(
      withFile("Keep the seats in a spreadsheet", keep),
      dropZone(context, {
        what: "earlier plan",
        settings: "keep",
        files: keep,
        add: withTable,
        remove: (doc) => withTable(doc, []),
      }),
      howRead(context, slotOf(doc, "table")),
    ),
  );
}
