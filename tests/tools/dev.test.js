// Runs ./dev on made-up machines, whose tools are shell scripts. Nothing is installed or downloaded.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "./server.js";

const utilities = "bash cat chmod cmp cp dirname gzip id mkdir sed sort tar".split(" ");

/** A tool that gives this version, and otherwise logs the call and runs `body`. */
const tool = (banner, body = "") => `#!/bin/sh
[ "$1" != --version ] || { echo "${banner}"; exit; }
echo "\${0##*/} $*" >>"$HOME/calls"
${body}
`;

/** Like the real one, it stops on most values of NO_COLOR. It reports what it would build with. */
const trunk = (version) =>
  tool(
    `trunk ${version}`,
    `case \${NO_COLOR-true} in true | false) ;; *) exit 2 ;; esac
    echo "${version}, \${TRUNK_TOOLS_WASM_OPT:-$(wasm-opt --version)}, offline \${TRUNK_OFFLINE:-false}"`,
  );
const wasmOpt = (version) => tool(`wasm-opt version ${version} (version_${version})`);

/** What the installers hand out. */
const shelf = { trunk: trunk("0.21.14"), "wasm-opt": wasmOpt(121) };
const micromamba = tool(
  "2.0.0",
  `mkdir -p "$5/bin"
  case $* in *trunk=*) cp "$HOME/shelf/trunk" "$5/bin" ;; *binaryen=*) cp "$HOME/shelf/wasm-opt" "$5/bin" ;; esac`,
);
const curl = tool("curl 8.0.0", 'tar -czf - -C "$HOME/shelf" trunk');
const cargoWithGcc16 = tool(
  "cargo 1.95.0",
  'case $* in "install trunk"*--locked*) exit 1 ;; "install trunk"*) cp "$HOME/shelf/trunk" .tools/bin ;; esac',
);

const complete = {
  cargo: tool("cargo 1.95.0"),
  rustc: tool("rustc 1.95.0", 'if [ "$1" = -vV ]; then echo "host: aarch64-apple-darwin"; else echo "$HOME"; fi'),
  trunk: trunk("0.21.14"),
  "wasm-opt": wasmOpt(120),
  "wasm-bindgen": tool("wasm-bindgen 0.2.100"),
};

/** Runs `./dev build` where these tools replace those of a complete machine. */
function build(tools, env = {}) {
  const home = mkdtempSync(join(tmpdir(), "overfit lab "));
  try {
    for (const [folder, scripts] of Object.entries({ bin: { ...complete, ...tools }, shelf })) {
      mkdirSync(join(home, folder));
      for (const [name, script] of Object.entries(scripts)) {
        if (script) writeFileSync(join(home, folder, name), script, { mode: 0o755 });
      }
    }
    for (const name of utilities) {
      const path = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
      symlinkSync(path, join(home, "bin", name));
    }
    mkdirSync(join(home, "lib/rustlib/wasm32-unknown-unknown"), { recursive: true });
    writeFileSync(join(home, "Cargo.lock"), 'name = "wasm-bindgen"\nversion = "0.2.100"\n');
    copyFileSync(join(root, "dev"), join(home, "dev"));

    const options = { env: { HOME: home, PATH: join(home, "bin"), ...env }, encoding: "utf8" };
    const { status, stdout } = spawnSync(join(home, "dev"), ["build"], options);
    const calls = readFileSync(join(home, "calls"), "utf8").split("\n");
    const installs = calls.filter((call) => /^(cargo install|curl|micromamba) /.test(call));
    return { status, builtWith: stdout.trim(), installs };
  } finally {
    rmSync(home, { recursive: true });
  }
}

const withSystemTools = "0.21.14, wasm-opt version 120 (version_120), offline true";

test("a machine with everything installs nothing", () => {
  assert.deepEqual(build({ micromamba, curl }), { status: 0, builtWith: withSystemTools, installs: [] });
});

test("a later Trunk is used as it is", () => {
  for (const version of ["0.21.100", "0.22.0", "1.0.0"]) {
    assert.equal(build({ trunk: trunk(version), micromamba }).builtWith.split(",")[0], version);
  }
});

test("any value of NO_COLOR is accepted", () => {
  for (const NO_COLOR of ["1", "yes", ""]) assert.equal(build({}, { NO_COLOR }).builtWith, withSystemTools);
});

test("a Trunk that is missing, old or a pre-release gives way to conda-forge's", () => {
  for (const old of [undefined, trunk("0.21.9"), trunk("0.17.5"), trunk("0.22.0-beta.2")]) {
    const { builtWith, installs } = build({ trunk: old, micromamba, curl });
    assert.equal(builtWith, withSystemTools);
    assert.match(installs.join("\n"), /^micromamba create .* trunk=0\.21\.14$/);
  }
});

test("without conda, Trunk is downloaded and not compiled", () => {
  const { builtWith, installs } = build({ trunk: trunk("0.21.13"), curl });
  assert.equal(builtWith, withSystemTools);
  assert.match(installs.join("\n"), /^curl .*\/v0\.21\.14\/trunk-aarch64-apple-darwin\.tar\.gz$/);
});

test("with no prebuilt Trunk it is compiled, even where its locked dependencies fail", () => {
  const { builtWith } = build({ trunk: undefined, curl: tool("curl 8.0.0", "exit 22"), cargo: cargoWithGcc16 });
  assert.equal(builtWith, withSystemTools);
});

test("with no way to get Trunk, nothing is built", () => {
  const cargo = tool("cargo 1.95.0", '[ "$1" != install ]');
  const { status, builtWith } = build({ trunk: trunk("0.20.0"), cargo });
  assert.deepEqual({ status, builtWith }, { status: 1, builtWith: "" });
});

test("an old wasm-opt gives way to conda-forge's, or to one that Trunk downloads", () => {
  for (const old of [undefined, wasmOpt(99), wasmOpt(119), tool("wasm-opt version 108")]) {
    const withConda = build({ "wasm-opt": old, micromamba });
    assert.equal(withConda.builtWith, "0.21.14, wasm-opt version 121 (version_121), offline true");
    assert.equal(build({ "wasm-opt": old }).builtWith, "0.21.14, version_123, offline false");
  }
});

test("wasm-bindgen is installed at exactly the locked version, with its own locked dependencies", () => {
  const { installs } = build({ "wasm-bindgen": tool("wasm-bindgen 0.2.101") });
  assert.match(installs.join("\n"), /^cargo install wasm-bindgen-cli --version 0\.2\.100 --locked /);
});
