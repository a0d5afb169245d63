/** Each lab's settings, as it reports them. The packager adds them below, from the engine's declarations. */
export interface SettingsByLab {}

export type LabId = keyof SettingsByLab;
export type Switch = "on" | "off";

/** What any lab takes besides its settings. */
export interface Content {
  /** The address of a table. */
  src?: string;
  /** The header of the column that holds x. */
  xcolumn?: string;
  /** The header of the column that holds y, or the target in `features`. */
  ycolumn?: string;
  /** The header of the column that holds the classes, in `classify`. */
  labelcolumn?: string;
  /** Own data, as a list or a comma list. */
  x?: string | readonly number[];
  y?: string | readonly number[];
  /** In `classify`, a 0 or a 1 for each point. */
  label?: string | readonly number[];
  xlabel?: string;
  ylabel?: string;
  /** In `features`, the inputs after x: one whole column after another. */
  "more-x"?: string | readonly number[];
  /** Their names, as a JSON list. */
  "more-xlabels"?: string;
  class0?: string;
  class1?: string;
  origin?: "marathon";
  /** A lesson's text, packed as `link()` writes it, or a built-in lesson's name, such as `story`. */
  lesson?: string;
  /** The address of a lesson file. */
  "lesson-src"?: string;
  /** Links carry this, for a lesson that came from an address. */
  "lesson-address"?: string;
  /** The name or id from which a homework's data follow. */
  student?: string;
  /** From 1. */
  "lesson-step"?: Written<number>;
  "lesson-answer"?: Switch;
  /** Training pauses at this step. */
  "at-step"?: Written<number>;
  [pin: `pin-${number}`]: string;
  /** Links and the Share dialog's code carry this. */
  v?: Written<1>;
  /** Links carry this. */
  last?: string;
}

type Written<Value> = Value extends number ? Value | `${Value}` : Value;
type SettingKey = { [Lab in LabId]: keyof SettingsByLab[Lab] }[LabId];
/** So that `settings.degree` can be read without first asking which lab it is. */
type OthersAbsent<Lab extends LabId> = { [Key in Exclude<SettingKey, keyof SettingsByLab[Lab]>]?: undefined };
type Given<Lab extends LabId> = { [Key in keyof SettingsByLab[Lab]]?: Written<SettingsByLab[Lab][Key]> };

/** A lab's id and every one of its settings. */
export type Settings<Lab extends LabId = LabId> = {
  [Each in Lab]: { lab: Each } & SettingsByLab[Each] & OthersAbsent<Each>;
}[Lab];

/** What `set()` takes. Without `lab`, the settings may be those of any one lab. */
export type Changes = { [Lab in LabId]: { lab?: Lab } & Given<Lab> }[LabId] & Content;

/** The element's attributes. Without `lab`, they are those of `fit`. */
export type Attributes = {
  [Lab in LabId]: (Lab extends "fit" ? { lab?: Lab } : { lab: Lab }) & Given<Lab> & OthersAbsent<Lab>;
}[LabId] &
  Content;

/** In data units, before clipping. An undefined number is `null`. */
export interface Series {
  id: string;
  x: (number | null)[];
  y: (number | null)[];
}

export interface Figure {
  id: string;
  series: Series[];
}

export interface Pin {
  label: string;
  settings: Settings;
  /** The training step at which it was pinned. */
  step: number | null;
}

export interface Result {
  settings: Settings & { student?: string };
  /** In labs that have points. `label` holds their classes, 0 and 1. */
  data?: { x: number[]; y: number[]; label?: number[] };
  figures: Figure[];
  readouts: Record<string, number | null>;
  /** The sentence under the figures. */
  caption: string;
  /** The caption's kind. A lab may have kinds of its own. */
  verdict: "underfit" | "balanced" | "overfit" | "diverged" | (string & {});
  pins: Pin[];
  lesson: { title: string; step: number; steps: number; answer: boolean };
  /** The rows of each bootstrap resample. */
  resamples?: number[][];
  warnings: string[];
}

export interface LoadOptions {
  /** The headers of the columns. */
  x?: string;
  y?: string;
  label?: string;
  /** Two classes to keep, as class 0 and class 1, or one to set against the rest. */
  classes?: readonly (string | number | boolean)[];
  /** The label of a blob's encoding, such as `shift_jis`. */
  encoding?: string;
  /** The name of a workbook's sheet. */
  sheet?: string;
  /** What the table writes in place of a missing value, such as `-99`, with spaces between several. */
  missing?: string;
  /** Keeps numbers such as -999, which are otherwise left out when far from the other values. */
  keep?: boolean;
  /** Includes a workbook's hidden rows and columns. */
  hidden?: boolean;
}

export interface Progress {
  /** The answers that count, in at most 4,096 characters of ASCII, for `resume()`. */
  state: string;
  /** Whether long answers were cut short to fit. */
  cut: boolean;
  /** Whether every question is answered. */
  complete: boolean;
}

export type ChangeEvent = CustomEvent<Settings>;

/** The lesson's title, the step from 1, and what was typed or the choice in plain words. */
export type AnswerEvent = CustomEvent<{ lesson: string; step: number; given: string }>;

export interface OverfitLabEventMap extends Omit<HTMLElementEventMap, "change"> {
  /** A person has changed a setting or the data. */
  change: ChangeEvent;
  /** A person has answered a question of the lesson. */
  answer: AnswerEvent;
}

/** Calls take effect in the order made. */
export interface OverfitLabElement extends HTMLElement {
  /** Resolves once the complete result is drawn, or a later change or a pause has cut it short. */
  set(changes: Changes): Promise<void>;
  /** Finishes the computation, even if it is paused or off screen. */
  result(): Promise<Result>;
  /** The main fitted curve at these x. In `classify`, the probability of class 1 at these pairs. */
  predict(x: ArrayLike<number> | ArrayLike<ArrayLike<number>>): Promise<(number | null)[]>;
  /** Reads a table's text or file, or an .xlsx file, and selects it. Rejects with the cause. */
  loadData(table: string | Blob, options?: LoadOptions): Promise<{ rows: number; notes: string[] }>;
  /** Opens a lesson at its first question. Rejects with the line and the cause. */
  loadLesson(markdown: string): Promise<{ steps: number; notes: string[] }>;
  /** The text of the file that "Save my answers" writes: JSON in a homework, and otherwise CSV. */
  answers(): Promise<string>;
  /** `null` while a lab's own lesson is on show. */
  progress(): Promise<Progress | null>;
  /** From 0 to 100, over the steps that have a key, or `null` if none has. */
  score(): Promise<number | null>;
  /** Takes in the answers of an earlier `progress()`, and goes to where they stop. */
  resume(state: string): Promise<void>;
  /** The `#...` fragment that reproduces this state. */
  link(options?: { allPoints?: boolean }): string;

  addEventListener<Type extends keyof OverfitLabEventMap>(
    type: Type,
    listener: (this: OverfitLabElement, event: OverfitLabEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof OverfitLabEventMap>(
    type: Type,
    listener: (this: OverfitLabElement, event: OverfitLabEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parameters: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "overfit-lab": OverfitLabElement;
  }
}
