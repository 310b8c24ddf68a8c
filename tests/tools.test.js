// These tests run the real scripts as on a new computer. A server on loopback is the internet, and shell scripts are
// the programs that would take minutes.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";

const SYSTEM = "bash chmod cut dirname env grep gzip head mkdir mktemp mv rm sed tar".split(" ");
const BINDGEN = "0.2.999";
const BUILD_TRUNK = "cargo install trunk --version 0.21.14 --locked";
const BUILD_BINDGEN = `cargo install wasm-bindgen-cli --version ${BINDGEN} --bin wasm-bindgen`;

const located = (name) => execFileSync("sh", ["-c", `command -v ${name} || true`], { encoding: "utf8" }).trim();

function writeProgram(path, body) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.rmSync(path, { force: true });
  fs.writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

// Each logs its arguments, and installs programs that say where they came from.
const INSTALL = `put() { mkdir -p "$1/bin"; printf '#!/bin/sh\\necho %s\\n' "$3" >"$1/bin/$2"; chmod +x "$1/bin/$2"; }`;
const CARGO = `${INSTALL}
[ "$1" = install ] || exit 0
echo "cargo $*" | sed 's/ --root [^ ]*//' >>"$HOME/log"
case "$*" in $CARGO_FAILS) exit 101 ;; esac
crate=$2 version=$4
until [ "$1" = --root ]; do shift; done
if [ $crate = trunk ]; then put "$2" trunk "compiled trunk"; else put "$2" wasm-bindgen "wasm-bindgen $version"; fi`;
const MICROMAMBA = `${INSTALL}
folder=$5
shift 7
echo "micromamba $*" >>"$HOME/log"
for name in $(echo "$1" | sed 's/=.*//; s/nodejs/node npm/'); do put "$folder" $name "conda $name"; done`;

/** These archives are laid out as the real ones are, with `body` in each program. */
function archives(folder, body) {
  const pack = (tool, top, programs) => {
    for (const path of programs) writeProgram(join(folder, path), body ?? `echo downloaded ${tool}`);
    return execFileSync("tar", ["-czf", "-", "-C", folder, top]);
  };
  return {
    trunk: pack("trunk", "trunk", ["trunk"]),
    node: pack("node", "node-v0", ["node-v0/bin/node", "node-v0/bin/npm"]),
    actionlint: pack("actionlint", "actionlint", ["actionlint"]),
  };
}

/** The computer has the scripts, Rust and the system's basics. It can reach only the stand-in server. */
async function newComputer(test, { system = "Linux x86_64", conda = false, downloadedProgram } = {}) {
  const home = fs.mkdtempSync(join(tmpdir(), "card-trick-tools-"));
  const [project, bin, cache] = ["project", "bin", ".cache/card-trick"].map((name) => join(home, name));
  const served = archives(join(home, "archives"), downloadedProgram);

  const computer = {
    requests: [],
    env: { HOME: home, PATH: bin, CARGO_FAILS: "never" },
    answer: (response, archive) => response.end(archive),
    put: (path, body) => writeProgram(join(home, path), body),
    disconnect: () => once(server.close(), "close"),
    cached: () => fs.readdirSync(cache).sort(),
    /** This runs a command in the project. `installs` is what it asked of cargo and micromamba. */
    async run(command) {
      fs.writeFileSync(join(home, "log"), "");
      computer.requests = [];
      const result = await new Promise((resolve) => {
        const options = { cwd: project, env: computer.env, timeout: 60_000 };
        execFile(join(bin, "bash"), ["--norc", "-euo", "pipefail", "-c", command], options, (error, out, notes) =>
          resolve({ status: error ? error.code : 0, out: out.trim(), notes }),
        );
      });
      return { ...result, installs: fs.readFileSync(join(home, "log"), "utf8").split("\n").slice(0, -1) };
    },
  };

  const server = createServer((request, response) => {
    computer.requests.push(`${request.method} ${request.url}`);
    const name = request.url.split("/").pop();
    computer.answer(response, served[name.match(/^[a-z]+/)[0]] ?? "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => {
    server.close();
    server.closeAllConnections();
    fs.rmSync(home, { recursive: true });
  });

  fs.cpSync(new URL("../scripts", import.meta.url), join(project, "scripts"), { recursive: true });
  fs.writeFileSync(join(project, "Cargo.lock"), `name = "wasm-bindgen"\nversion = "${BINDGEN}"\n`);
  const list = join(project, "scripts/downloads");
  const pin = (_, start, tool) => start + createHash("sha256").update(served[tool]).digest("hex");
  fs.writeFileSync(list, fs.readFileSync(list, "utf8").replace(/^((\w+) \w+ \w+ )[0-9a-f]{64}\b/gm, pin));

  fs.mkdirSync(bin);
  // macOS may have only shasum.
  const hashers = system.startsWith("Darwin") && located("shasum") ? ["shasum"] : ["sha256sum", "shasum"];
  for (const name of [...SYSTEM, ...hashers]) if (located(name)) fs.symlinkSync(located(name), join(bin, name));
  const [kernel, processor] = system.split(" ");
  computer.put("bin/uname", `if [ "$1" = -s ]; then echo ${kernel}; else echo ${processor}; fi`);
  computer.put("bin/rustc", "echo /");
  computer.put("bin/cargo", CARGO);
  if (conda) computer.put("bin/micromamba", MICROMAMBA);
  computer.put(
    "bin/curl",
    `for word; do shift; set -- "$@" "$(echo "$word" | sed 's|^https://|http://127.0.0.1:${server.address().port}/|')"; done
    exec "${located("curl")}" "$@"`,
  );
  return computer;
}

/** `scripts/serve` must reach the Trunk that says `trunk`, having installed no more than `installs`. */
async function serves(computer, trunk, installs) {
  const { notes, ...result } = await computer.run("scripts/serve");
  assert.deepEqual(result, { status: 0, out: trunk, installs }, `${JSON.stringify(result)}\n${notes}`);
  return notes;
}

describe("scripts/tools", { concurrency: true }, () => {
  for (const [system, trunk, bindgen, node] of [
    ["Linux x86_64", "x86_64-unknown-linux-musl", "x86_64-unknown-linux-musl", "linux-x64"],
    ["Linux aarch64", "aarch64-unknown-linux-musl", "aarch64-unknown-linux-gnu", "linux-arm64"],
    ["Darwin x86_64", "x86_64-apple-darwin", "x86_64-apple-darwin", "darwin-x64"],
    ["Darwin arm64", "aarch64-apple-darwin", "aarch64-apple-darwin", "darwin-arm64"],
  ]) {
    it(`compiles nothing on ${system} with a network`, async (test) => {
      const computer = await newComputer(test, { system, conda: true });
      await serves(computer, "downloaded trunk", []);
      assert.deepEqual(
        computer.requests.map((request) => request.replace(/\/.*\//, "")),
        [
          `GET trunk-${trunk}.tar.gz`,
          `HEAD wasm-bindgen-${BINDGEN}-${bindgen}.tar.gz`,
          `GET node-v22.12.0-${node}.tar.gz`,
        ],
      );
      assert.deepEqual(computer.cached(), ["node", "trunk"]);

      // Once Trunk has fetched its wasm-bindgen, no network is needed.
      const kept = system.startsWith("Linux") ? ".cache/trunk" : "Library/Caches/dev.trunkrs.trunk";
      computer.put(`${kept}/wasm-bindgen-${BINDGEN}/wasm-bindgen`, "");
      assert.equal(await serves(computer, "downloaded trunk", []), "");
      assert.deepEqual(computer.requests, []);
    });
  }

  it("replaces a Node that is too old", async (test) => {
    const computer = await newComputer(test);
    computer.put("bin/node", "exit 1");
    computer.put("bin/npm", "");
    const { out } = await computer.run("source scripts/tools; need_node; node");
    assert.equal(out, "downloaded node");
  });

  it("neither keeps nor runs a download with the wrong digest", async (test) => {
    const computer = await newComputer(test, { downloadedProgram: 'echo "it ran" >>"$HOME/log"' });
    // The archive still unpacks.
    computer.answer = (response, archive) => response.end(Buffer.concat([Buffer.from(archive), Buffer.alloc(512)]));
    const notes = await serves(computer, "compiled trunk", [BUILD_TRUNK]);
    assert.match(notes, /of trunk: its SHA-256 is not.*of node: its SHA-256 is not/s);
    assert.deepEqual(computer.cached(), ["trunk"]);
  });

  it("discards a download that does not run", async (test) => {
    const computer = await newComputer(test, { downloadedProgram: "exit 127", conda: true });
    await serves(computer, "conda trunk", ["micromamba trunk=0.21.14 binaryen=121", "micromamba nodejs=22.12.0"]);
  });

  for (const [network, spoil] of Object.entries({
    "is missing": (computer) => computer.disconnect(),
    forbids: (computer) => Object.assign(computer, { answer: (response) => response.writeHead(403).end() }),
  })) {
    it(`turns to conda-forge when the network ${network}`, async (test) => {
      const computer = await newComputer(test, { conda: true });
      await spoil(computer);
      await serves(computer, "conda trunk", [
        "micromamba trunk=0.21.14 binaryen=121",
        `${BUILD_BINDGEN} --locked`,
        "micromamba nodejs=22.12.0",
      ]);
      assert.equal(await serves(computer, "conda trunk", []), "");
    });
  }

  it("gives up on a server that says nothing", async (test) => {
    const computer = await newComputer(test);
    computer.answer = (response, archive) => computer.requests.length > 1 && response.end(archive);
    await serves(computer, "compiled trunk", [BUILD_TRUNK]);
  });

  it("compiles as a last resort, and stops only the tests for want of Node", async (test) => {
    const computer = await newComputer(test);
    await computer.disconnect();
    const notes = await serves(computer, "compiled trunk", [BUILD_TRUNK, `${BUILD_BINDGEN} --locked`]);
    assert.match(notes, /could not install Node/);

    const tests = await computer.run("scripts/test");
    assert.deepEqual([tests.status, tests.installs], [2, []]);
    assert.match(tests.notes, /Node.js 20 or later is needed.*\n$/);
  });

  it("compiles on a system that has no downloads", async (test) => {
    const computer = await newComputer(test, { system: "FreeBSD amd64" });
    await serves(computer, "compiled trunk", [BUILD_TRUNK, `${BUILD_BINDGEN} --locked`]);
    assert.deepEqual(computer.requests, []);
  });

  it("builds wasm-bindgen without its lock file if it must, over another version on PATH", async (test) => {
    const computer = await newComputer(test);
    await computer.disconnect();
    computer.put("bin/trunk", "wasm-bindgen");
    computer.put("bin/wasm-bindgen", "echo wasm-bindgen 0.2.1");
    computer.env.CARGO_FAILS = "*--locked";
    await serves(computer, `wasm-bindgen ${BINDGEN}`, [`${BUILD_BINDGEN} --locked`, BUILD_BINDGEN]);
  });

  it("says so when there is no way to get Trunk", async (test) => {
    const computer = await newComputer(test);
    await computer.disconnect();
    computer.env.CARGO_FAILS = "*";
    const { status, notes } = await computer.run("scripts/serve");
    assert.equal(status, 2);
    assert.match(notes, /could not install Trunk\n$/);
  });
});
