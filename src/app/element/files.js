// What the element fetches: a page's tables and lessons, and the built files beside its script.
/* exported filesBeside, publicAddress */

/**
 * Without what may belong to one person: a query, a password, or the session that Java servers put in the path.
 * @param {string} address
 */
function publicAddress(address) {
  const url = Object.assign(new URL(address), { username: "", password: "", search: "", hash: "" });
  return url.href.replace(/;jsessionid=[^/]*/gi, "");
}

/**
 * @param {string} folder where the built files may be, with a final slash
 * @returns {Files}
 */
function filesBeside(folder) {
  /** @type {Promise<ReadSheets | undefined> | undefined} */
  let workbookReader;

  /** A script, because file:// pages and sandboxed frames can fetch nothing. */
  function loadWorkbookReader() {
    /** @type {WorkbookScript} */
    const script = document.createElement("script");
    script.src = `${folder}overfit-lab-workbook.js`;
    return new Promise((resolve) => {
      script.onload = script.onerror = () => resolve(script.readSheets);
      document.head.append(script);
    }).finally(() => script.remove());
  }

  /** @param {URL} url */
  function asInLinks(url) {
    if (!folder.startsWith(`${url.origin}/`)) return undefined;
    return url.href.startsWith(folder) ? `./${url.href.slice(folder.length)}` : url.pathname + url.search;
  }

  /** The browser tells a script nothing about why. @param {URL} url */
  function likelyCause(url) {
    if (location.protocol === "file:" && url.protocol === "file:") return "a page opened from disk may not read files";
    if (!navigator.onLine) return "this device is offline";
    if (url.origin === window.origin) return "the request failed, or the page’s security policy forbids it";
    return `${url.origin} cannot be reached, or does not let other sites read the file (CORS)`;
  }

  return {
    async fetchFile(address, mayLeaveOrigin, mostBytes) {
      const url = new URL(address, document.baseURI);
      if (!mayLeaveOrigin && (url.origin !== location.origin || url.protocol !== location.protocol)) {
        throw new Error(`a link may name only a file on this site, and ${url.host || url.protocol} is another`);
      }
      const response = await fetch(url, { mode: mayLeaveOrigin ? "cors" : "same-origin" }).catch((cause) => {
        throw new Error(likelyCause(url), { cause });
      });
      if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
      // Enough of a huge file to be refused for its size.
      let bytes = 0;
      const start = new TransformStream({
        transform(chunk, output) {
          output.enqueue(chunk);
          if ((bytes += chunk.length) > mostBytes) output.terminate();
        },
      });
      // A query that came from the page, and not from a link, may hold a token.
      const inLinks = mayLeaveOrigin && url.search ? undefined : asInLinks(url);
      return { blob: await new Response(response.body?.pipeThrough(start)).blob(), inLinks };
    },

    async readWorkbook(file, mostBytes) {
      const readSheets = await (workbookReader ??= loadWorkbookReader());
      // The network may be back by the next time.
      if (!readSheets) workbookReader = undefined;
      return readSheets?.(new Uint8Array(await file.arrayBuffer()), mostBytes);
    },

    async findApp() {
      const address = `${folder}overfit-lab.html`;
      const download = new AbortController();
      try {
        const response = await fetch(address, { signal: download.signal });
        // Many hosts answer any address with their own front page, so the status proves nothing.
        const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
        const start = (await reader?.read())?.value;
        return response.ok && start?.includes("<title>Overfit Lab</title>") ? address : undefined;
      } catch {
        return undefined;
      } finally {
        download.abort();
      }
    },
  };
}
