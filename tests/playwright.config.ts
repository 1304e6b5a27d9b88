import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../build/playwright",
  // The canvas is drawn in software here, and a slow machine must not fail a test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    // It would answer the requests that tests hold back. The offline tests allow it.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        "--enable-unsafe-swiftshader",
        "--disable-features=WebRtcHideLocalIpsWithMdns",
        "--allow-loopback-in-peer-connection",
      ],
    },
  },
  projects: [
    { name: "browser", testMatch: "*.spec.ts" },
    { name: "screenshots", testMatch: "screens.spec.ts" },
  ],
});
