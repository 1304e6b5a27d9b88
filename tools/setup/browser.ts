import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findProgram, run, Stop, step } from "../shell.ts";
import { firstThatWorks, missing } from "./routes.ts";

function findChromium(): string | undefined {
  const installed = ["chromium", "chromium-browser", "google-chrome"].map(findProgram);
  const candidates = [process.env.CHROMIUM, ...installed, chromium.executablePath()];
  return candidates.find((path) => path && existsSync(path));
}

async function install(route: string): Promise<void> {
  if (route === "Playwright") return run("npx", ["playwright", "install", "chromium"]);
  await run("apt-get", ["-qq", "update"]);
  await run("apt-get", ["-qq", "install", "-y", "--no-install-recommends", "chromium"]);
}

/** Finds or installs Chromium, and names it in CHROMIUM for the browser tests. */
export async function setUpBrowser(): Promise<void> {
  if (!findChromium()) {
    const mayUseApt = process.getuid?.() === 0 && findProgram("apt-get");
    const routes = mayUseApt ? ["apt", "Playwright"] : ["Playwright"];
    await step("Installing Chromium", () => firstThatWorks(routes, install)).catch((error) => {
      if (!(error instanceof Stop)) throw error;
    });
  }
  const path = findChromium();
  if (!path) throw missing("chromium", process.platform, "Chromium");
  process.env.CHROMIUM = path;
}
