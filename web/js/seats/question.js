/** What the document asks of the server: first the reading of its files, and then the plan. */

import { allFiles, filesOf, provenance, readingErrand } from "../core/source.js";
import { count, list } from "../core/words.js";
import { everKnown, identityOf, takeStudents } from "./listing.js";
import { fileOf, roomNamed, tagsOf, takeRooms } from "./rooms.js";
import { present, sittingOf, sittingsOf, studentOf, titleOf } from "./roster.js";
import { fixedOf } from "./seating.js";
import { toSaved } from "./shape.js";
import { takeTable } from "./table.js";

/** @import { Call, Errand, Slot } from "../core/types.js" */
/** @import { Exam, Row } from "./document.js" */

/** The tags that a seat has by where it is. */
const BY_POSITION = ["front", "back", "aisle"];

/** @param {Exam} doc @returns {Slot<Exam>[]} */
export const roomSlots = (doc) =>
  doc.roomFiles.map((source, at) => ({
    source,
    put: (doc, next) => ({ ...doc, roomFiles: doc.roomFiles.with(at, next) }),
  }));

/** @param {Exam} doc @param {"people" | "table"} name @returns {Slot<Exam>} */
export const slotOf = (doc, name) => ({ source: doc[name], put: (doc, next) => ({ ...doc, [name]: next }) });

/** @param {Exam} doc */
export const slots = (doc) => [...roomSlots(doc), slotOf(doc, "people"), slotOf(doc, "table")];

/** @param {Exam} doc @returns {Errand<Exam> | undefined} */
export function errand(doc) {
  for (const slot of roomSlots(doc)) {
    const file = fileOf(slot.source);
    const reading = readingErrand(slot, {
      request: { rooms: [file] },
      merge: (doc, { rooms }) => takeRooms(doc, file, rooms),
    });
    if (reading) return reading;
  }

  const [roster, needs] = ["roster", "needs"].map((part) => filesOf(doc.people, part)[0]?.name);
  const byName = new Map(doc.rooms.toReversed().map((room) => [room.readAs.toLowerCase(), room]));
  const rooms = [...byName.values()].reverse().map((room) => ({ ...toSaved(room), name: room.readAs }));
  const lateAdds = needs ? doc.rows.filter((row) => row.isAdded).map(identityOf) : [];
  return (
    readingErrand(slotOf(doc, "people"), {
      request: { roster, needs, mix: doc.rules.mix || undefined, sittings: doc.rules.sittings || undefined },
      given: { rooms, students: everKnown(doc).map(identityOf) },
      // The files may name a room, a tag or a student that was not there when they were read.
      after: [[...byName.keys()], tagsOf(doc).filter((tag) => !["left", "wheelchair"].includes(tag)), lateAdds],
      merge: takeStudents,
    }) ??
    readingErrand(slotOf(doc, "table"), {
      request: { keep: filesOf(doc.table, "keep")[0]?.name },
      given: { students: doc.rows.map(identityOf) },
      after: [
        doc.rooms.map(({ seats, ...rules }) => [rules, seats.length]),
        doc.rules.mix,
        doc.rules.sittings,
        doc.rules.apart,
      ],
      merge: takeTable,
    })
  );
}

/** The pages that a plan prints, and `moves` for the page's own list. @param {Exam} doc */
export function pagesOf({ rules, rooms }) {
  const hasPackets = rooms.length > 1 || rules.versions || rules.mix;
  return (
    rules.print ?? [
      "map",
      "door",
      "sign-in",
      ...(rooms.length > 1 ? ["notice"] : []),
      ...(hasPackets ? ["packing"] : []),
    ]
  );
}

/** @param {Exam} doc */
function givenStudents(doc) {
  /** @param {Row[]} rows @param {(row: Row, value: string) => string} keyOf */
  const tally = (rows, keyOf) => {
    const counts = new Map();
    for (const key of rows.flatMap((row) => studentOf(row).apart.map((value) => keyOf(row, value)))) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return (/** @type {Row} */ row, /** @type {string} */ value) => counts.get(keyOf(row, value));
  };
  const together = tally(present(doc), (row, value) => `${sittingOf(doc, row)}\n${value}`);
  const ever = tally(everKnown(doc), (_, value) => value);
  const sittings = sittingsOf(doc);
  return present(doc).map((row) => {
    const { id, name, email, needs, apart, subject } = studentOf(row);
    const { room, seat } = fixedOf(doc, row);
    const place = doc.places[row.key];
    // One whose partner has left needs no warning. A value in a file that never matched anyone does.
    const counts = (/** @type {string} */ value) =>
      together(row, value) > 1 || (ever(row, value) === 1 && row.read.apart?.includes(value));
    return {
      ...{ id, name, email, needs, apart: apart.filter(counts), room, seat, subject_name: subject },
      sitting: doc.rules.sittings ? sittings.get(sittingOf(doc, row)) : undefined,
      earlier: place && { room: place.room, seat: place.seat, version: place.version },
      placed: doc.asked[row.key],
    };
  });
}

/** @param {Exam} doc @returns {Call | string} */
export function question(doc) {
  const { rules } = doc;
  const used = allFiles(doc.table).length > 0 ? Object.values(doc.places).map(({ room }) => room) : [];
  const absent = [...new Set(used)].filter((name) => name && !roomNamed(doc, name));
  if (absent.length > 0)
    return `The earlier plan has students in ${list(absent)}. Add ${absent.length > 1 ? "those rooms" : "that room"}.`;
  if (doc.rooms.length === 0) {
    return doc.rows.length > 0
      ? `Add a room for the ${count(present(doc).length, "student")}.`
      : "Draw a room, or load one.";
  }
  const adrift = rules.sittings ? present(doc).filter((row) => !sittingOf(doc, row)) : [];
  if (adrift.length > 0)
    return `No sitting is given for ${list(adrift.map(titleOf))}. Set it under “Edit” in the roster.`;
  const students = givenStudents(doc);
  const known = [...doc.rooms.map(({ name }) => name), ...tagsOf(doc), ...BY_POSITION];
  const ofStudents = {
    versions: rules.versions ?? undefined,
    order: rules.order,
    spread: rules.spread,
    mix: rules.mix || undefined,
    sittings: rules.sittings || undefined,
    avoid: doc.avoid.map(({ name }) => name),
    seed: rules.seed ?? doc.seed ?? undefined,
    print: pagesOf(doc).filter((page) => page !== "moves"),
  };
  const request = {
    ...(students.length > 0 && ofStudents),
    fill: rules.fill || undefined,
    apart: rules.apart ?? undefined,
    reserve: rules.reserve.filter((word) => known.includes(word)),
    door_list: rules.doorList,
    title: rules.title || undefined,
  };
  const source = provenance(slots(doc).map(({ source }) => source));
  return { request, files: doc.avoid, given: { rooms: doc.rooms.map(toSaved), students }, source };
}

/** @param {Exam} doc */
export function leftOut(doc) {
  const dropped = doc.rows.filter((row) => row.isDropped).map(titleOf);
  const gone = doc.former.filter(({ isNews }) => isNews).map(({ row }) => titleOf(row));
  const lost = doc.rooms.length > 0 ? present(doc).filter((row) => fixedOf(doc, row).isLost) : [];
  const wishes = lost.map((row) => `${titleOf(row)} (${`${studentOf(row).room} ${studentOf(row).seat}`.trim()})`);
  const [table] = doc.moves.length > 0 ? allFiles(doc.table) : [];
  const sentences = [
    dropped.length > 0 && `Dropped, and so not seated: ${list(dropped)}.`,
    gone.length > 0 && `Not on the new roster, and so not seated: ${list(gone)}.`,
    lost.length > 0 && `Meant for a room or seat that is not here, and so seated without it: ${list(wishes)}.`,
    table &&
      `Some cannot keep their seats in ${table.name}. It holds no rules; set those that it was made with, and they go back.`,
  ];
  return sentences.flatMap((sentence) => sentence || []);
}
