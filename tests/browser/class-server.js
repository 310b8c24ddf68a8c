// These tests run a real `card-trick class` on loopback. Phones reach it as class.test, which is no secure context.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect, Game, PHONE } from "./page.js";

class ClassServer {
  folder = mkdtempSync(join(tmpdir(), "card-trick-"));
  data = join(this.folder, "class.sqlite");
  port = 0;

  constructor(program) {
    this.program = program;
  }

  async start() {
    const { path, site } = this.program;
    const options = ["--json", "--address", "127.0.0.1", "--port", this.port, "--data", this.data];
    this.process = spawn(path, ["class", ...options, ...(site ? ["--site", site] : [])]);
    const [line] = await once(createInterface(this.process.stdout), "line");
    this.printed = JSON.parse(line);
    this.port ||= new URL(this.printed.join).port;
    this.teacher = this.printed.teacher;
    this.join = this.printed.join.replace("127.0.0.1", "class.test");
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/** This makes a network between a phone and the server, which can go quiet without closing anything. */
export async function unreliableNetwork(port) {
  const network = { isUp: true, sockets: [] };
  const relay = createServer((phone) => {
    const server = connect(port, "127.0.0.1");
    const pass = (from, to) => from.on("data", (data) => network.isUp && to.write(data)).on("error", () => {});
    network.sockets.push(pass(phone, server), pass(server, phone));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  network.port = relay.address().port;
  network.close = () => {
    for (const socket of network.sockets) socket.destroy();
    relay.close();
  };
  return network;
}

export const test = base.extend({
  /** This executable is the server, and takes its page from `site` if there is one. */
  program: [{ path: "target/debug/card-trick", site: "target/site" }, { option: true }],

  /** The server starts with a copy of this file, if a test names one. */
  database: [undefined, { option: true }],

  server: async ({ program, database }, use) => {
    const server = new ClassServer(program);
    if (database) copyFileSync(database, server.data);
    await server.start();
    await use(server);
    await server.kill();
    rmSync(server.folder, { recursive: true });
  },

  /** This makes a phone, with storage of its own, and joins with it if it is given a name. */
  phone: async ({ browser, server }, use) => {
    const pages = [];
    const errors = [];
    await use(async (name, link = server.join) => {
      const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
      pages.push(page.on("pageerror", (error) => errors.push(error.message)));
      const phone = await Game.on(page);
      await phone.open(link);
      if (name !== undefined) {
        await page.getByRole("textbox").fill(name);
        await phone.button("Join").tap();
        await expect(page.locator(".phone-bar")).toBeVisible();
      }
      return phone;
    });
    for (const page of pages) await page.close();
    expect(errors).toEqual([]);
  },
});
