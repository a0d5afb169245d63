// In the page: a lecturer who opens one lab after another and drags its first slider.
import { finish, nextFrame, open, sliderMover } from "./lab.js";

export async function teach(labs, changesPerLab, wait = () => {}) {
  for (const lab of labs) {
    await open(`lab=${lab}`);
    await wait();
    const move = sliderMover();
    for (let change = 0; change < changesPerLab; change++) {
      move();
      await nextFrame();
    }
    await wait();
  }
}

/** Memory peaks in a complete run. Without one, the peak would depend on how far this machine got. */
export async function warmUp(labs, changesPerLab) {
  await teach(labs, changesPerLab, finish);
}
