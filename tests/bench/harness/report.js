// Numbers and tables as Markdown.
import { median, quartiles, ratiosByRound } from "./rounds.js";

export const whole = (value) => Math.round(value).toLocaleString("en");
export const brief = (value) => (Math.abs(value) >= 100 ? whole(value) : String(Number(value.toPrecision(3))));
export const percent = (share) => `${whole(100 * share)}%`;
export const kilobytes = (bytes) => `${bytes < 10_000 ? (bytes / 1000).toFixed(1) : whole(bytes / 1000)} kB`;
export const verdict = (isMet) => (isMet ? "met" : "**missed**");
export const paragraphs = (...parts) => parts.join("\n\n");

/** Such as "12.1 ms (11.8–12.9)". */
export function withSpread(samples, unit, format = brief) {
  return `${format(median(samples))}${unit} (${quartiles(samples).map(format).join("–")})`;
}

/** The rows are objects whose keys are the headings. */
export function table(rows) {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headings, headings.map(() => "---"), ...rows.map((row) => headings.map((key) => row[key] ?? ""))];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Our milliseconds beside each peer's, and whether we are `target` times faster. */
export function raceTable(ours, peers) {
  const peerRow = ({ name, times, target }) => {
    const ratios = ratiosByRound(times, ours);
    return {
      Contender: name,
      Time: withSpread(times, " ms"),
      "Times ours": withSpread(ratios, "x"),
      Target: target ? `${target}x, ${verdict(median(ratios) >= target)}` : "none",
    };
  };
  return table([{ Contender: "Overfit Lab", Time: withSpread(ours, " ms") }, ...peers.map(peerRow)]);
}
