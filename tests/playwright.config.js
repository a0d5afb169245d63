import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.js";

export default defineConfig({
  testMatch: ["browser/*.spec.js", "packages/*.spec.js"],
  outputDir: "output",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { viewport: { width: 1280, height: 720 }, actionTimeout: 30_000, launchOptions },
});
