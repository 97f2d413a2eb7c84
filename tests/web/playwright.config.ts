// tests/web/run sets the variables. Software WebGL on a crowded machine is slow, so every wait is patient.
import { defineConfig } from "@playwright/test";

/** Pages are opened by this name, which Chromium takes for a host on a home network and not a secure context. */
export const lanHost = "pool.test";

export default defineConfig({
  outputDir: process.env.RESULTS,
  workers: 1,
  reporter: "list",
  timeout: 400_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 800, height: 500 },
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
        "--no-proxy-server",
        `--host-resolver-rules=MAP ${lanHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ],
    },
  },
});
