/** What the server says, and what each tab must give to the code that the tabs share. */

/** @typedef {string | { flag: string, value?: string }} Part words, or a setting among them */
/** @typedef {{ text: string, parts: Part[], flag?: string, value?: string }} Remedy */

/**
 * @typedef {object} Note
 * @property {string | null} kind none for a note of a saved plan
 * @property {string} text as the command line words it, so never for show
 * @property {Part[]} parts
 * @property {string[]} people
 * @property {string | null} file
 * @property {Remedy[]} remedies
 */

/**
 * @typedef {object} Reading
 * @property {string} file
 * @property {string | null} sheet
 * @property {string[]} headers
 * @property {[string, string | null][]} columns each field, with the header that it was read from
 * @property {[number, string][]} skipped each row that was left out, with the reason
 * @property {boolean} [joins_names] `first` and `last` are only the two halves of a name, in the file's order
 */

/**
 * @typedef {object} Fault
 * @property {string} message
 * @property {string} [kind]
 * @property {string | null} [hint]
 * @property {Part[]} [hint_parts]
 * @property {string | null} [flag]
 * @property {string | null} [file]
 * @property {string | null} [place]
 * @property {Reading} [reading]
 * @property {string[]} [choices] the names that the setting could take
 * @property {boolean} [partial] a further file could bring what is missing
 * @property {boolean} [mayPass] it is not the input's fault, so asking again may help
 */

/** @typedef {{ kind: string, status: string, inputs: Reading[] } & Record<string, any>} Plan */

/**
 * @typedef {object} Answer
 * @property {Plan} plan
 * @property {string} headline
 * @property {string} view the server's own markup, with all users' text escaped
 * @property {{ reason: Note | null, warnings: Note[] }} notes
 * @property {boolean} [isStopped] the user cut its search short
 * @property {string[]} [faults] what is wrong in a saved plan
 */

/** @template T @typedef {{ value: T, fault?: undefined } | { value?: undefined, fault: Fault }} Outcome */

/** @typedef {{ name: string, stamp: string, data: string }} Upload `data` is base64, and `stamp` stands for it */

/**
 * @typedef {object} Call
 * @property {Record<string, unknown>} request
 * @property {Upload[]} [files]
 * @property {unknown} [given]
 * @property {{ inputs: Reading[], warnings: string[] }} [source]
 * @property {number} [time_limit]
 */

/** @typedef {{ columns: Record<string, string>, sheet: string, encoding: string }} Table the user's corrections */
/** @typedef {{ asked: string, inputs: Reading[], warnings: Note[], fault?: Fault }} Read */

/**
 * Some files that are read together, and how that went.
 * @typedef {object} Source
 * @property {Record<string, Upload[]>} files by their part, such as `roster` and `needs`
 * @property {Table} table
 * @property {boolean} [isInherited] the corrections were made for an earlier file, and lapse if they don't fit
 * @property {Read} [read]
 */

/** @template D @typedef {{ source: Source, put(doc: D, source: Source): D }} Slot a source's place in a document */

/**
 * A call that must be answered before the plan is asked for, such as the reading of a new file.
 * @template D
 * @typedef {{ route: "read" | "solve", call: Call, done(doc: D, outcome: Outcome<any>): D }} Errand
 */

/** @typedef {{ timeLimit: number | null }} Doc plain JSON that is never changed in place */
/** @typedef {{ asked: string } & Outcome<Answer>} Result `asked` is the fingerprint of the call that it answers */
/** @template D @typedef {{ doc: D, result?: Result }} State */

/**
 * A sentence beside the result, and the edits that it offers.
 * @template D
 * @typedef {{ words: string, edits: { label: string, change(doc: D): D }[] }} Offer
 */

/**
 * A tab's logic. It is all pure, and knows nothing of the page.
 * @template {Doc} D
 * @typedef {object} Planner
 * @property {string} name
 * @property {() => D} blank
 * @property {(load: (path: string) => Promise<Upload>) => Promise<D>} example
 * @property {(answer: Answer) => D} ofPlan the document that a saved plan opens as
 * @property {(doc: D) => Slot<D>[]} slots
 * @property {(doc: D) => Errand<D> | undefined} errand the next one; its `done` must put an end to it
 * @property {(doc: D) => Call | string} question or what the user must add first
 * @property {(doc: D, outcome: Outcome<Answer>) => D} absorb takes into the document what must outlast the answer
 * @property {true | "absorbed"} [recalls] an answer in the history is shown again, and is not asked for twice
 * @property {(flag: string, value?: string) => string | undefined} word a setting in the page's own words
 * @property {(doc: D, flag: string, value: string) => D | undefined} apply a remedy, if the page can
 * @property {(doc: D) => string[]} leftOut sentences on those who are in the document but not in the plan
 * @property {(doc: D, answer?: Answer) => Offer<D>[]} [offers] on what only the page knows of
 * @property {(plan: Plan) => string | undefined} [badge] in place of the status, for a plan that was not searched for
 * @property {(note: Note) => boolean} [showsItself] a warning that the view has a better place for
 */

export {};
