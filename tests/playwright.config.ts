import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { languagesIn, shellFolder } from "../tools/words/catalogues.ts";

const launching = (executablePath) => ({
  executablePath: executablePath || undefined,
  args: [
    "--enable-unsafe-swiftshader",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
    "--allow-loopback-in-peer-connection",
  ],
});

const shell = launching(process.env.CHROMIUM_SHELL ?? process.env.CHROMIUM);

export default defineConfig({
  outputDir: "../build/playwright",
  // The canvas is drawn in software here, and a slow machine must not fail a test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  // A test often waits for a timer, and leaves its core free.
  workers: Math.min(availableParallelism() + 1, 8),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    // It would answer the requests that tests hold back. The offline tests allow it.
    serviceWorkers: "block",
    launchOptions: launching(process.env.CHROMIUM),
  },
  projects: [
    {
      name: "browser",
      testMatch: "*.spec.ts",
      testIgnore: "networks/*",
      grepInvert: /@long/,
      use: { launchOptions: shell },
    },
    { name: "long", testMatch: "*.spec.ts", testIgnore: "networks/*", use: { isThorough: true } },
    ...["de", "ja"].map((locale) => ({
      name: `audit-${locale}`,
      testMatch: "screens.spec.ts",
      grepInvert: /@once/,
      use: { locale, launchOptions: shell },
    })),
    ...["long", "screenshots"].flatMap((kind) =>
      languagesIn(shellFolder)
        .slice(1)
        .map((locale) => ({
          name: `${kind}-${locale}`,
          testMatch: "screens.spec.ts",
          grepInvert: /@once/,
          use: { locale, isThorough: true },
        })),
    ),
    { name: "networks", testMatch: "networks/*.spec.ts" },
    { name: "screenshots", testMatch: "screens.spec.ts", use: { isThorough: true } },
  ],
});
