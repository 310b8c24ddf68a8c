import tests from "../../playwright.config.js";

export default {
  ...tests,
  testDir: ".",
  outputDir: "../../test-results",
  use: { ...tests.use, viewport: { width: 1024, height: 700 }, contextOptions: { reducedMotion: "reduce" } },
  webServer: { ...tests.webServer, cwd: "../.." },
};
