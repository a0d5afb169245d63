// A real JupyterLab on the loopback address, and a notebook in it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, Lab } from "../browser/support.js";
import { runIn } from "../packages/support.js";

/** Serves `folder`, which has a `venv`, and keeps clear of the person's own Jupyter settings. */
export async function startJupyter(folder) {
  const jupyter = join(folder, "venv/bin/jupyter");
  // It would ask a question over the notebook, and look for news.
  runIn(folder, jupyter, "labextension", "disable", "@jupyterlab/apputils-extension:announcements");
  const own = join(folder, "settings");
  const env = { ...process.env, JUPYTER_CONFIG_DIR: own, JUPYTER_DATA_DIR: own, IPYTHONDIR: own };
  const options = ["--no-browser", "--ip=127.0.0.1", "--LabApp.extension_manager=readonly"];
  if (process.getuid() === 0) options.push("--allow-root");
  const server = spawn(jupyter, ["lab", ...options], { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] });
  const exit = once(server, "exit");
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  const address = /(http:\/\/127\.0\.0\.1:\d+\/lab)\?(token=\w+)\s/;
  async function stop() {
    server.kill();
    await exit;
  }
  try {
    await expect.poll(() => log, { timeout: 60_000 }).toMatch(address);
  } catch (error) {
    await stop();
    throw error;
  }
  const [, app, token] = log.match(address);
  let count = 0;
  return {
    stop,
    /** Opens a new notebook with these cells, none of them run. */
    async open(page, sources) {
      const name = `notebook-${++count}`;
      const cell = (source) => ({ cell_type: "code", source, metadata: {}, outputs: [], execution_count: null });
      const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
      const notebook = { nbformat: 4, nbformat_minor: 4, metadata, cells: sources.map(cell) };
      writeFileSync(join(folder, `${name}.ipynb`), JSON.stringify(notebook));
      await page.goto(`${app}/workspaces/${name}/tree/${name}.ipynb?${token}`);
      await expect(page.getByText(/Python 3.* \| Idle/)).toBeVisible({ timeout: 60_000 });
      return new Notebook(page);
    },
  };
}

class Notebook {
  constructor(page) {
    this.page = page;
    this.cells = page.locator(".jp-Notebook .jp-Cell");
  }

  output = (index) => this.cells.nth(index).locator(".jp-OutputArea");
  lab = (index) => new Lab(this.output(index).locator("overfit-lab"));

  /** Returns the cell's output once it has run. */
  async run(index) {
    const prompt = this.cells.nth(index).locator(".jp-InputPrompt");
    const earlier = await prompt.textContent();
    await this.cells.nth(index).locator(".cm-content").click();
    await this.page.keyboard.press("Control+Enter");
    await expect(prompt).not.toHaveText(earlier);
    await expect(prompt).toHaveText(/\d/, { timeout: 60_000 });
    return this.output(index);
  }
}
