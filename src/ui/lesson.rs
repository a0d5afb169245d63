//! The guided lesson: a question, the live formula, and predict-then-see steps.

use super::formula::formula;
use super::host::{By, Host};
use super::widgets::{Icon, icon};
use leptos::prelude::*;

impl Host {
    /// An even position asks a step's question over the previous step's picture; the odd one
    /// after it shows the answer.
    fn go_to_position(self, position: usize) {
        let steps = self.setup.with_untracked(|setup| setup.lab.lesson.steps);
        if position >= 2 * steps.len() {
            return;
        }
        let is_next_question =
            position.is_multiple_of(2) && position == self.lesson_position.get_untracked() + 1;
        self.lesson_position.set(position);
        if let Some(step) =
            position.checked_sub(1).map(|before| &steps[before / 2]).filter(|_| !is_next_question)
        {
            self.sweeping.set(None);
            self.front_figure.set(step.figure);
            self.update(By::Person, |setup| setup.show_step(step));
        }
    }

    pub fn lesson_forward(self) {
        self.go_to_position(self.lesson_position.get_untracked() + 1);
    }

    pub fn lesson_back(self) {
        self.go_to_position(self.lesson_position.get_untracked().saturating_sub(1));
    }
}

fn steps(host: Host) -> impl IntoView {
    let steps = host.lab().lesson.steps;
    let current = Memo::new(move |_| (host.lesson_position.get() / 2).min(steps.len() - 1));
    let is_answered = move || host.lesson_position.get() % 2 == 1;
    let is_last = move || current.get() + 1 == steps.len();
    let pill = move |k: usize| {
        view! {
            <button type="button" aria-label=format!("{}: {}", k + 1, steps[k].title) title=steps[k].title
                aria-current=move || (current.get() == k).then_some("step") on:click=move |_| host.go_to_position(2 * k + 1)>{k + 1}</button>
        }
    };
    let advance =
        move |_| if is_answered() && is_last() { host.lesson_position.set(0) } else { host.lesson_forward() };
    let label = move || match (is_answered(), is_last()) {
        (false, _) => "Show me",
        (true, false) => "Next question",
        (true, true) => "Start again",
    };
    view! {
        <div class="step" class:answered=is_answered>
            <div class="step-head">
                <h3>{move || steps[current.get()].title}</h3>
                <div class="pills" role="group" aria-label="Lesson steps">{(0..steps.len()).map(pill).collect_view()}</div>
            </div>
            <div class="step-text" aria-live="polite">
                <div class="predict" inner_html=move || steps[current.get()].predict></div>
                <div class="explain" inner_html=move || if is_answered() { steps[current.get()].explain } else { "" }></div>
            </div>
            <button type="button" class="primary" on:click=advance><span>{label}</span> {icon(Icon::Next)}</button>
        </div>
    }
}

pub fn lesson(host: Host) -> impl IntoView {
    move || {
        let lesson = &host.lab().lesson;
        view! {
            <div class="lesson">
                <div class="question">
                    <h2>{lesson.question}</h2>
                    {formula(host)}
                    <div class="introduction" inner_html=lesson.introduction></div>
                </div>
                {steps(host)}
                <div class="afterword"><h3>"Where this stops being true"</h3><div inner_html=lesson.limits></div></div>
                <div class="afterword"><h3>"Further reading"</h3><div inner_html=lesson.reading></div></div>
            </div>
        }
    }
}
