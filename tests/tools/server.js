// A static host on the loopback address, with dist/ in a subfolder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = join(root, "dist");

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
export const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const folders = {
  course: { path: dist },
  "wrong-type": { path: dist, wasmType: "text/plain" },
  strict: { path: dist, headers: { "content-security-policy": strictPolicy } },
  reveal: { path: join(root, "tests/node_modules/reveal.js/dist") },
};

export async function serve() {
  const pages = [];
  const server = createServer(async (request, response) => {
    const [, first, ...rest] = new URL(request.url, "http://localhost").pathname.split("/");
    try {
      if (first === "pages") {
        const { html, headers } = pages[rest[0]];
        return response.writeHead(200, { "content-type": "text/html", ...headers }).end(html);
      }
      const { path, wasmType, headers } = folders[first];
      const name = rest.join("/") || "index.html";
      const type = (name.endsWith(".wasm") && wasmType) || types[extname(name)] || "text/plain";
      const body = await readFile(join(path, name));
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    } catch {
      response.writeHead(first === "favicon.ico" ? 204 : 404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    app: `${origin}/course/`,
    /** Hosts a page with this body, and returns its address. */
    page(body, headers = {}) {
      const html = `<!doctype html><html lang="en"><title>A course page</title><body>${body}</body></html>`;
      return `${origin}/pages/${pages.push({ html, headers }) - 1}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
