/* exported unpack */

/** @param {string} packed gzipped, in base 64 */
async function unpack(packed) {
  const gunzip = new DecompressionStream("gzip");
  try {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return await new Response(new Blob([bytes]).stream().pipeThrough(gunzip)).arrayBuffer();
  } catch (cause) {
    throw new Error("its script is damaged", { cause });
  }
}
