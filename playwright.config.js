import { defineConfig } from "@playwright/test";

const port = 8471;

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // Tests often wait, so it takes three to keep two cores busy.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    // A service worker's requests can't be answered by a test's routes. installing.spec.js has a real host for those.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 720 },
    launchOptions: {
      // The headless shell is the same engine without the browser's windows, which cost more than most tests do.
      executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM || undefined,
      // This name for loopback is not a secure context, just as a teacher's laptop is not to a phone.
      args: ["--host-resolver-rules=MAP class.test 127.0.0.1"],
    },
  },
  webServer: { command: `npx sirv target/site --host 127.0.0.1 --port ${port} --quiet`, port },
});
