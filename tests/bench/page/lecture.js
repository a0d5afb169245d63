// In the page: a lecturer who opens one lab after another and drags its first slider.
import { nextFrame, open, sliderMover } from "./lab.js";

export async function teach(labs, changesPerLab) {
  for (const lab of labs) {
    await open(`lab=${lab}`);
    const move = sliderMover();
    for (let change = 0; change < changesPerLab; change++) {
      move();
      await nextFrame();
    }
  }
}
