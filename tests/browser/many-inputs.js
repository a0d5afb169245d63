/** The text of a table of correlated inputs x1, x2, ..., whose y is 3 x1 - 2 x2 + x3 plus noise. */
export function manyInputs(rows, inputs) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647 - 0.5;
  const header = [...Array.from({ length: inputs }, (_, j) => `x${j + 1}`), "y"];
  const line = () => {
    const shared = random();
    const x = Array.from({ length: inputs }, () => shared + random());
    return [...x, 3 * x[0] - 2 * x[1] + x[2] + 2 * random()].map((value) => value.toFixed(4));
  };
  return [header, ...Array.from({ length: rows }, line)].join("\n");
}
