/** Invented football for the attack tab's tests. */

import { readFileSync } from "node:fs";
import { project } from "./harness.js";

export const THREE_ON_TWO = project("examples/attack/three-on-two.csv");
export const ACTIONS = project("examples/attack/actions.csv");
export const threeOnTwo = readFileSync(THREE_ON_TWO, "utf8");

/** Two a side and their keepers. The teams take turns to run at goal for eight seconds, and lose the ball there. */
export function match({ seconds = 40, begins = 400, periods = [1, 2] } = {}) {
  const rows = ["period,time,team,player,x,y"];
  for (const period of periods) {
    for (let frame = 0; frame < 10 * seconds; frame++) {
      const way = Math.floor(frame / 80) % 2 === 0 ? 1 : -1;
      const x = way * (-24 + 0.6 * (frame % 80));
      const time = (begins + frame / 10).toFixed(1);
      // Nobody is on an axis, since JavaScript's JSON drops the sign of -0.
      const put = (team, player, x, y) => rows.push([period, time, team, player, (x + 0.1).toFixed(2), y + 1].join());
      const apart = Math.min(frame % 80, 80 - (frame % 80), 10) / 2;
      put("", "ball", x, 0);
      for (const [team, toward] of Object.entries({ red: 1, blue: -1 })) {
        put(team, `${team} 9`, x, toward === way ? 0 : 0.5 + apart);
        put(team, `${team} 7`, x - toward * 3, toward * 15);
        put(team, `${team} keeper`, -toward * 50, 0);
      }
    }
  }
  return rows.join("\n");
}

/** The header, and the rows that pass a test. */
export function only(text, test) {
  const [header, ...rows] = text.trim().split("\n");
  return [header, ...rows.filter(test)].join("\n");
}

/** The match with no column of teams, and the table that has them. */
export function matchAndSquads() {
  const players = ["red", "blue"].flatMap((team) => ["9", "7", "keeper"].map((who) => `${team} ${who},${team}`));
  return [match().replace(/^([^,]*,[^,]*),[^,]*/gm, "$1"), ["player,team", ...players].join("\n")];
}

export function twoPlays() {
  const [header, ...rows] = threeOnTwo.trim().split("\n");
  return [`play,${header}`, ...["early", "late"].flatMap((play) => rows.map((row) => `${play},${row}`))].join("\n");
}
