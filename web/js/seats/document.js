/** The seats tab's document. Rooms and students are in it as values, so their files are only where they came from. */

import { newSource } from "../core/source.js";

/** @import { Source, Upload } from "../core/types.js" */

/**
 * @typedef {object} Seat
 * @property {string} label
 * @property {[number, number] | null} at none for a movable chair
 * @property {number} row
 * @property {[number, number]} [size]
 * @property {string[]} [tags]
 * @property {boolean} [broken]
 * @property {boolean} [isMarked] its marks were made by hand, and outlast a new reading of the file
 */

/** @typedef {{ rule: string, pitch: [number, number], free_rows: number, spare: number }} RoomRules */

/**
 * A room as a plan has it, and more.
 * @typedef {RoomRules & RoomShape} Room
 * @typedef {object} RoomShape
 * @property {string} name
 * @property {string} readAs the name that the files have for it
 * @property {string} file the one that it was read from, if any
 * @property {"map" | "grid" | "list"} layout
 * @property {"top" | "bottom"} front
 * @property {number} [columns] how wide it is laid out, if only its capacity is known
 * @property {[number, number]} [extent] a map's columns and lines, with any empty ones at its edges
 * @property {Seat[]} seats
 */

/**
 * @typedef {object} Student
 * @property {string} id
 * @property {string} name
 * @property {string} email
 * @property {string[]} needs
 * @property {string[]} apart
 * @property {string} room
 * @property {string} seat
 * @property {string} subject
 * @property {string} sitting
 */

/**
 * A line of the roster, in layers: the user's own word comes before the files', and theirs before an earlier roster's.
 * @typedef {object} Row
 * @property {string} key
 * @property {Partial<Student>} own its `needs` and `apart` are added to the others
 * @property {Partial<Student>} read
 * @property {Partial<Student>} [kept]
 * @property {{ needs?: string[], apart?: string[] }} [struck] values that the user took out
 * @property {boolean} [isAdded] by hand, so a new roster need not have them
 * @property {boolean} [isDropped]
 */

/** @typedef {[room: string, seat: string]} Spot */

/**
 * Where the last plan had a student.
 * @typedef {object} Place
 * @property {string} who
 * @property {string} room
 * @property {string} seat
 * @property {number | null} version
 * @property {string} [was] the chair's label then, if it has another now
 * @property {number | null} [dealt] the version then, if versions are to be dealt anew
 * @property {string} [at] where the chair stood, if it is gone
 * @property {boolean} [isBack] the place is from an earlier plan, since when they have been off the roster
 */

/**
 * @typedef {object} Move
 * @property {string} key
 * @property {string} who
 * @property {Spot | null} from
 * @property {Spot | null} to
 * @property {(number | null)[]} [versions] before and after
 * @property {string} [why]
 */

/**
 * @typedef {object} Rules
 * @property {number | null} versions
 * @property {string} order
 * @property {string} fill empty for whichever suits the order
 * @property {boolean} spread
 * @property {number | null} apart
 * @property {string[]} reserve
 * @property {string} mix
 * @property {string} sittings
 * @property {number | null} seed one that the user typed
 * @property {string} title
 * @property {string} doorList
 * @property {string[] | null} print none for the usual pages
 */

/**
 * @typedef {object} Exam
 * @property {number | null} timeLimit
 * @property {Room[]} rooms
 * @property {Source[]} roomFiles each has one file, as its `room`
 * @property {RoomRules} usual for a room that is added
 * @property {Row[]} rows
 * @property {{ row: Row, place?: Place, isNews?: boolean }[]} former on an earlier roster; news if the last one
 * @property {Source} people the `roster` and the table of `needs`
 * @property {Source} table a plan saved as a table, as `keep`, until its seats are taken
 * @property {Upload[]} avoid
 * @property {Rules} rules
 * @property {number | null} seed of the last shuffle
 * @property {Record<string, Place>} places the last plan, by each row's key
 * @property {Record<string, Spot>} asked seats given by hand since then
 * @property {Move[][]} moves those of each edit since the last shuffle, the latest first
 * @property {Record<string, string>} shuffledWith what held then that a kept plan cannot follow
 */

/** @returns {Exam} */
export const blank = () => ({
  timeLimit: null,
  rooms: [],
  roomFiles: [],
  usual: { rule: "diagonals", pitch: [1, 1], free_rows: 0, spare: 0 },
  rows: [],
  former: [],
  people: newSource(),
  table: newSource(),
  avoid: [],
  rules: {
    versions: null,
    order: "shuffle",
    fill: "",
    spread: false,
    apart: null,
    reserve: [],
    mix: "",
    sittings: "",
    seed: null,
    title: "",
    doorList: "name",
    print: null,
  },
  seed: null,
  places: {},
  asked: {},
  moves: [],
  shuffledWith: {},
});

/** @template A, B @param {Record<string, A>} record @param {(value: A) => B} change */
export const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
