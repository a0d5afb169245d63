// In the page: counts frames, at rest and while a slider moves by one stop at every frame.
import { areSamePixels, isBusy, nextFrame, pixels, sliderMover } from "./lab.js";

/** Calls `onFrame` at every frame, and returns the frames per second in each of several windows. */
async function frameRates({ windows, milliseconds }, onFrame) {
  const rates = [];
  let now = await nextFrame();
  while (rates.length < windows) {
    const start = now;
    let frames = 0;
    for (; now - start < milliseconds; frames++) {
      onFrame();
      now = await nextFrame();
    }
    rates.push((1000 * frames) / (now - start));
  }
  return rates;
}

export const idleRates = (span) => frameRates(span, () => {});

/** Drags, and also returns the share of the moves after which `holds` was true in the next frame. */
async function dragCounting(slider, span, holds) {
  const move = sliderMover(slider);
  const outcomes = [];
  const rates = await frameRates(span, () => {
    outcomes.push(holds());
    move();
  });
  const afterMoves = outcomes.slice(1).concat(holds());
  return { rates, share: afterMoves.filter(Boolean).length / afterMoves.length };
}

export async function drag(slider, span) {
  const { rates, share } = await dragCounting(slider, span, () => !isBusy());
  return { rates, complete: share };
}

/** Reading the pixels back slows the page, so this is a drag of its own. */
export async function shareRedrawn(slider, span) {
  let last = pixels();
  const hasChanged = () => !areSamePixels(last, (last = pixels()));
  return (await dragCounting(slider, span, hasChanged)).share;
}
