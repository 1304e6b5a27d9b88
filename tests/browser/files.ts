// Files that leave and enter the page, and the room that it has for them.
import { readFileSync } from "node:fs";
import { said } from "./language.ts";

export async function exported(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

export function importFile(page, contents) {
  const file = { name: "match.txt", mimeType: "text/plain", buffer: Buffer.from(contents) };
  return page.getByLabel(said("import.file")).setInputFiles(file);
}

export async function fillStorage(page) {
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem("another-app", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
}
