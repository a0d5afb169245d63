// What the Rust in this folder exports, what browser/surroundings.rs expects, and what the scripts share.

/** What differs between the app's page and the single script. */
interface Origin {
  /** Where the built files may be, with a final slash. */
  folder: string;
  scriptAddress?: string;
  scriptSource(): Promise<string>;
}

/** What the build puts beside the WASM. */
interface Texts {
  styles: string;
  lessons: Record<string, string>;
}

type ReadSheets = (file: Uint8Array, mostBytes: number) => Promise<object[]>;
type WorkbookScript = HTMLScriptElement & { readSheets?: ReadSheets };

interface Files {
  fetchFile(address: string, mayLeaveOrigin: boolean, mostBytes: number): Promise<{ blob: Blob; inLinks?: string }>;
  readWorkbook(file: Blob, mostBytes: number): Promise<object[] | undefined>;
  findApp(): Promise<string | undefined>;
}

interface Printable {
  /** Does a slice of work, and says whether any is left. */
  work(): boolean;
  draw(): void;
  clear(): void;
}

interface Surroundings extends Origin, Files {
  pageAddress(): string;
  keepStorage(): void;
  copy(text: string): Promise<void>;
  setFullScreen(isOn: boolean): void;
  setPageTheme(isDark: boolean): void;
  guard(work: () => void): void;
}

type Kept = object;
type TableFile = object;
type Printed = { free(): void };

interface Mounted {
  change(settings: string, removed: string[]): void;
  arrival(): Promise<void> | undefined;
  setHostTheme(isDark?: boolean): void;
  hurry(): boolean;
  print(container: HTMLElement): Printed;
  finished(strictly: boolean): Promise<void>;
  isComplete(): boolean;
  result(): object;
  endPause(): void;
  predict(x: Float64Array): (number | null)[];
  classify(places: Float64Array): (number | null)[];
  readTable(table: Blob, encoding: string, request: object): Promise<TableFile>;
  loadData(file: TableFile): { rows: number; notes: string[] };
  loadLesson(markdown: string): { steps: number; notes: string[] };
  answers(): string;
  progress(): object | null;
  score(): Promise<number | null>;
  resume(state: string): void;
  link(allPoints: boolean): string;
  release(): Kept;
}

interface Engine {
  Mounted: new (
    element: HTMLElement,
    container: HTMLElement,
    surroundings: Surroundings,
    settings: string,
    kept?: Kept,
    hostIsDark?: boolean,
  ) => Mounted;
  inkStyles(): string;
  provideLessons(lessons: Texts["lessons"]): void;
}

declare const wasm_bindgen: Engine;
