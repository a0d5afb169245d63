interface Engine {
  /** wasm-bindgen's start. It compiles a response as it arrives. */
  (options: { module_or_path: BufferSource | Promise<Response> }): Promise<WebAssembly.Exports>;
  /** Where the WASM is split, what stands in for the functions of its second part. */
  placeholder?: object;
}

interface WorkbookEngine {
  (options: { module_or_path: BufferSource }): Promise<unknown>;
  readSheets(file: Uint8Array, mostBytes: number): object[];
}
