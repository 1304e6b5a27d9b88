// The site letters Japanese and Chinese in the device's own fonts, which a Linux server often lacks.
// Without one the browser tests would measure empty boxes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { output } from "../shell.ts";
import { condaPrefix } from "./conda.ts";

/** Names the font in FONTCONFIG_FILE, beside the machine's own. */
export async function setUpFonts(): Promise<void> {
  if (process.platform !== "linux" || output("fc-list", [":lang=ja|zh-cn"])) return;
  const settings = join(await condaPrefix("fonts", ["font-ttf-noto-cjk"]), "with-noto.conf");
  writeFileSync(
    settings,
    '<fontconfig><include>fonts.conf</include><dir prefix="relative">fonts</dir></fontconfig>\n',
  );
  process.env.FONTCONFIG_FILE = settings;
}
