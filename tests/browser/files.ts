// Files that leave and enter the page.
import { readFileSync } from "node:fs";

export async function exported(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

export function importFile(page, contents) {
  const file = { name: "match.txt", mimeType: "text/plain", buffer: Buffer.from(contents) };
  return page.getByLabel("Choose a record or a backup").setInputFiles(file);
}
