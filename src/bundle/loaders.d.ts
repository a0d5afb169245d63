interface Engine {
  /** wasm-bindgen's start. It compiles a response as it arrives. */
  (options: { module_or_path: BufferSource | Response }): Promise<unknown>;
}

interface WorkbookEngine {
  (options: { module_or_path: BufferSource }): Promise<unknown>;
  readSheets(file: Uint8Array, mostBytes: number): object[];
}
