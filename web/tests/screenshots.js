/** Saves a screenshot of every tab, wide and light, and narrow and dark: node tests/screenshots.js FOLDER */

import { join } from "node:path";
import { launch } from "./harness.js";

const { open, close } = await launch();
for (const tab of ["seats", "lineup", "attack"]) {
  const wide = await open(tab);
  await wide.page.screenshot({ path: join(process.argv[2], `${tab}.png`) });
  const phone = await open(tab, { viewport: { width: 380, height: 800 }, colorScheme: "dark" });
  await phone.page.screenshot({ path: join(process.argv[2], `${tab}-phone.png`), fullPage: true });
}
await close();
