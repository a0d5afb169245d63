// In the page: strokes ml-matrix's curves on a canvas. Lines of 1 px take the rasteriser's quick path.
import { flush, pixels as pixelsOf } from "../page/lab.js";
import { fit } from "./ml-matrix.js";

const canvas = document.body.appendChild(document.createElement("canvas"));
const context = canvas.getContext("2d", { alpha: false });
let view;

export function setView(given) {
  view = given;
  [canvas.width, canvas.height] = [view.width, view.height];
}

function draw({ grid, curves }) {
  const { width, height, top, bottom, across, down, colour, opacity } = view;
  const columns = grid.map((x) => across.offset + across.scale * x);
  Object.assign(context, { globalAlpha: 1, fillStyle: "white" }).fillRect(0, 0, width, height);
  context.save();
  context.beginPath();
  context.rect(0, top, width, bottom - top);
  context.clip();
  Object.assign(context, { globalAlpha: opacity, strokeStyle: colour, lineWidth: 1 });
  // Within one stroke, overlaps would not darken.
  for (let k = 0; k < curves.rows; k++) {
    context.beginPath();
    for (let i = 0; i < columns.length; i++) context.lineTo(columns[i], down.offset + down.scale * curves.get(k, i));
    context.stroke();
  }
  context.restore();
}

export function timeDraw() {
  const start = performance.now();
  draw(fit());
  flush(canvas);
  return performance.now() - start;
}

export const pixels = () => pixelsOf(canvas);
