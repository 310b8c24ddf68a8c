import tests from "../../playwright.config.js";

export default {
  ...tests,
  testDir: ".",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 300_000 },
  // The benchmarks measure the browser that people use, and not its headless shell.
  use: {
    ...tests.use,
    launchOptions: { ...tests.use.launchOptions, executablePath: process.env.CHROMIUM || undefined },
  },
  webServer: { ...tests.webServer, cwd: "../.." },
};
