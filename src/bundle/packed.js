// Starts the engine that is packed inside overfit-lab.js. single.rs puts the parts together.
/* global defineOverfitLab, publicAddress, unpack */
/* exported startPacked */

/**
 * @param {() => Engine} createEngine runs wasm-bindgen's script
 * @param {string[]} parts each gzipped, in base 64: the WASM, the function that this one is in, the texts, the fonts
 */
function startPacked(createEngine, parts) {
  const [packedWasm, packedCode, packedTexts, regular, semibold, math] = parts;

  /**
   * A shadow root cannot declare fonts.
   * @param {string} family
   * @param {string} weight
   * @param {string} packed
   */
  async function addFont(family, weight, packed) {
    const face = new FontFace(family, await unpack(packed), { weight });
    document.fonts.add(face.status === "loaded" ? face : await face.load());
  }

  async function loadEngine() {
    // The page goes on being parsed first.
    await new Promise((resume) => setTimeout(resume));
    const wasm = await unpack(packedWasm);
    // Not before: wasm-bindgen resolves the running script's address, which throws in a srcdoc frame.
    const engine = createEngine();
    await engine({ module_or_path: wasm });
    // Where they are refused, the system's stand in.
    await Promise.allSettled([
      addFont("Overfit Sans", "400", regular),
      addFont("Overfit Sans", "600", semibold),
      addFont("Overfit Math", "400", math),
    ]);
    return engine;
  }

  const unpackText = async (/** @type {string} */ packed) => new TextDecoder().decode(await unpack(packed));

  // A function's toString() would not be self-contained once a host's bundler had been over it.
  async function scriptSource() {
    const code = await unpackText(packedCode);
    return `${code}(["${parts.join('", "')}"]);\n`;
  }

  const address = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src || location.href;
  const path = publicAddress(address);
  const scriptAddress = path.endsWith("/overfit-lab.js") ? path : undefined;
  const loading = Promise.all([loadEngine(), unpackText(packedTexts).then(JSON.parse)]);
  defineOverfitLab(loading, { folder: path.replace(/[^/]*$/, ""), scriptAddress, scriptSource });
}
