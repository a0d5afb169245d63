// A static host on the loopback address, with dist/ in a subfolder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = resolve(process.env.OVERFIT_DIST || join(root, "dist"));
export const gzipped = (bytes) => gzipSync(bytes, { level: 9 });

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
  ".wasm": "application/wasm",
};
export const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const folders = {
  course: { path: dist },
  "wrong-type": { path: dist, wasmType: "text/plain" },
  strict: { path: dist, headers: { "content-security-policy": strictPolicy } },
  gzipped: { path: dist, headers: { "content-encoding": "gzip" } },
  bench: { path: join(root, "tests/bench") },
  tables: { path: join(root, "tests/reference/tables") },
  reveal: { path: join(root, "tests/node_modules/reveal.js/dist") },
};

/** `moreFolders` are served beside the usual ones. */
export async function serve(moreFolders = {}) {
  const pages = [];
  // A real host compresses a file once, not at each request.
  const compressed = {};
  const server = createServer(async (request, response) => {
    const [, first, ...rest] = new URL(request.url, "http://localhost").pathname.split("/");
    try {
      if (first === "pages") {
        const { html, headers } = pages[rest[0]];
        return response.writeHead(200, { "content-type": "text/html", ...headers }).end(html);
      }
      const { path, wasmType, headers } = moreFolders[first] ?? folders[first];
      const name = rest.join("/") || "index.html";
      const type = (name.endsWith(".wasm") && wasmType) || types[extname(name)] || "text/plain";
      const bytes = await readFile(join(path, name));
      const body = first === "gzipped" ? (compressed[name] ??= gzipped(bytes)) : bytes;
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    } catch {
      response.writeHead(first === "favicon.ico" ? 204 : 404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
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
