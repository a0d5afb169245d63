import { defineConfig } from "@playwright/test";
import usual from "../playwright.config.js";

export default defineConfig(usual, {
  testMatch: "*.spec.js",
  outputDir: "../output",
  workers: 1,
  use: { viewport: { width: 1280, height: 1000 } },
});
