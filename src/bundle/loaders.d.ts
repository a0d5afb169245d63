interface Engine {
  /** wasm-bindgen's start. Given nothing, it fetches the WASM beside its script and compiles it as it arrives. */
  (options?: { module_or_path: BufferSource }): Promise<unknown>;
}

interface WorkbookEngine {
  (options: { module_or_path: BufferSource }): Promise<unknown>;
  readSheets(file: Uint8Array, mostBytes: number): object[];
}
