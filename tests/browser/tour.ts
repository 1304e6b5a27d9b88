// A tour of every screen. `npm test` checks most at the smallest size and at one other, by turns, and
// all in German and Japanese at the smallest. `test:long` checks all six sizes in every language.
// `npm run screenshots` also writes the pictures to build/screenshots, to be looked at.
import { axeViolations, layoutFaults, sizes } from "./audit.ts";
import { test as base } from "./online.ts";
import { expect } from "./site.ts";

export const touch = { viewport: sizes.phone, hasTouch: true };
export const twoFrames = () =>
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

export const test = base.extend({
  /** `isFrozen` is for a page whose clock has been stopped. */
  look: async ({ page: own, isThorough }, use, { project }) => {
    const faults = [];
    const larger = Object.keys(sizes).filter((size) => size !== "small");
    let turn = 0;
    await use(async (name, { page = own, fullPage = false, isFrozen = false } = {}) => {
      const resize = async (viewport) => {
        await page.setViewportSize(viewport);
        await page.waitForFunction((width) => innerWidth === width, viewport.width);
        if (isFrozen) await page.waitForTimeout(200).then(() => page.clock.runFor(17));
        else await page.evaluate(twoFrames).then(() => page.evaluate(twoFrames));
      };
      const { locale } = project.use;
      const usual = locale ? ["small"] : ["small", larger[turn++ % larger.length]];
      const chosen = isThorough ? Object.keys(sizes) : usual;
      const forAxe = locale ? [] : isThorough ? ["small", "desktop"] : ["small"];
      for (const size of chosen) {
        await resize(sizes[size]);
        const path = `build/screenshots/${locale ? `${locale}/` : ""}${name}-${size}.png`;
        if (project.name.startsWith("screenshots"))
          await page.screenshot({ path, fullPage, animations: "disabled" });
        await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
        const found = await page.evaluate(layoutFaults);
        if (!isFrozen && forAxe.includes(size)) found.push(...(await axeViolations(page)));
        faults.push(...[...new Set(found)].map((fault) => `${name}-${size}: ${fault}`));
      }
      if (chosen.at(-1) !== "phone") await resize(sizes.phone);
    });
    expect(faults).toEqual([]);
  },
});
