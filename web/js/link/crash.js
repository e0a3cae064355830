/** Words a worker's crash. A damaged workbook can cause one, since WebAssembly cannot catch its reader's panic. */

/** @import { Fault } from "../core/types.js" */

/** How a zip archive and Excel's older format begin, in base64. */
const WORKBOOK = /^(UEsD|0M8R)/;

/** @param {string} body of the call that crashed @returns {Fault} */
export function crashIn(body) {
  const files = Object.entries(JSON.parse(body).files ?? {});
  const workbooks = files.filter(([, data]) => WORKBOOK.test(data)).map(([name]) => name);
  if (workbooks.length === 0) {
    return {
      message: "bestplan could not finish this, perhaps for want of memory",
      hint: "your work is kept; try a smaller part, or the command line",
    };
  }
  return {
    kind: "malformed",
    file: workbooks.join(" or "),
    message: "cannot be read as a workbook, and may be damaged or too large for this browser",
    hint: "export it again, or open it in a spreadsheet and save it as xlsx or CSV",
  };
}
