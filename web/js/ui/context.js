/** What a tab's view is, and what it is given. */

/** @import { Progress } from "../core/session.js" */
/** @import { Answer, Doc, Fault, Planner, Upload } from "../core/types.js" */
/** @import { Child, Tree } from "./tree.js" */

/**
 * All that a view may draw from, and all that it may do. `L` is its *look*: the selection, the mode, the zoom and
 * whatever else is neither undone nor kept.
 * @template {Doc} D
 * @template L
 * @typedef {object} Context
 * @property {Planner<D>} planner
 * @property {D} doc
 * @property {L} look
 * @property {Answer} [answer] the one for this very document
 * @property {Answer} [shown] that, or else the last one, which must be drawn `dimmed`
 * @property {Fault} [fault]
 * @property {string} [missing]
 * @property {boolean} isBusy
 * @property {Progress} [progress]
 * @property {boolean} isExample
 * @property {boolean} isKept
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string} pasting the drop zone whose box is open
 * @property {(change: (doc: D) => D) => void} edit one step to undo
 * @property {(change: (doc: D) => D) => void} editOwn the same, but it leaves the example for the user's own document
 * @property {<K extends keyof D>(name: K) => (value: D[K]) => void} set edits one field
 * @property {(change: Partial<L>) => void} setLook
 * @property {(words: string) => void} say for a moment, and to a screen reader
 * @property {(flag: string, file?: string | null, field?: string) => void} reveal leads to a setting's control
 * @property {(what: string) => void} paste
 * @property {(files: File[], add: (doc: D, files: Upload[]) => D, takesPlans?: boolean) => void} take
 * @property {Commands} commands
 */

/**
 * @typedef {Record<"undo" | "redo" | "retry" | "stop" | "startAgain" | "open" | "save" | "print", () => void> & {
 *   show(isExample: boolean): void, download(format: string): void }} Commands
 */

/**
 * @template {Doc} D
 * @template L
 * @typedef {object} View
 * @property {Planner<D>} planner
 * @property {string} aboutExample a sentence
 * @property {() => L} look as it starts
 * @property {(context: Context<D, L>) => Child} inputs the cards at the side
 * @property {(context: Context<D, L>) => Child} plan the cards under the result
 * @property {(context: Context<D, L>, pages: Tree) => Child} [paper] what is printed, if more than the plan's pages
 */

export {};
