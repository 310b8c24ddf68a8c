import { defineConfig } from "@playwright/test";

const port = 8471;

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  // A test that passes only the second time is still listed, as flaky.
  retries: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
  webServer: { command: `npx sirv target/site --host 127.0.0.1 --port ${port} --quiet`, port },
});
