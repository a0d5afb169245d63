// The parts of the lesson editor, and the steps of writing in it.
import { expect } from "./support.js";

export const field = (lab, name) => lab.element.getByRole("textbox", { name, exact: true });
export const stepList = (lab) => lab.element.getByRole("list", { name: "Steps" }).getByRole("button");
export const editor = (lab) => lab.element.getByRole("region", { name: "Lesson editor" });
export const openedLesson = async (lab) => (await lab.result()).lesson;

export async function fromOverview(lab, name) {
  await lab.button(/All labs/).click();
  await lab.button(name).click();
}

export async function addStep(lab, title, question = `${title}?`, answer = `${title}.`) {
  await lab.button("Add this view as a step").click();
  await expect(field(lab, "Step title")).toBeFocused();
  await field(lab, "Step title").fill(title);
  await field(lab, "Question").fill(question);
  await field(lab, "Answer").fill(answer);
}

export async function beginLesson(lab, title) {
  await fromOverview(lab, "Write a lesson");
  await expect(editor(lab)).toBeFocused();
  await field(lab, "Lesson title").fill(title);
}
