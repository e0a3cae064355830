/** Saves a screenshot of every tab, wide and light, and narrow and dark: node tests/screenshots.js FOLDER */

import { join } from "node:path";
import { launch, PHONE } from "./browser.js";

const { open, close } = await launch();
for (const tab of ["seats", "lineup", "attack"]) {
  const wide = await open(tab, { viewport: { width: 1280, height: 1020 } });
  if (tab === "seats") {
    const names = wide.panel.locator(".floor .taken");
    await wide.drag(names.nth(2), names.nth(15));
    await wide.page.evaluate(() => scrollTo(0, 0));
  }
  await wide.page.screenshot({ path: join(process.argv[2], `${tab}.png`), animations: "disabled" });
  const phone = await open(tab, { ...PHONE, colorScheme: "dark" });
  await phone.page.screenshot({ path: join(process.argv[2], `${tab}-phone.png`), fullPage: true });
}
await close();
