//! The rules for the words of the labs and their lessons.

use crate::figure::number::percent;
use crate::labs::{Lab, Scene};
use crate::lesson::built_in::{self, STORY};
use crate::lesson::{Lesson, Step, plain_text};
use crate::settings::link::{Pairs, encode, pair};
use crate::setup::Setup;
use crate::testing::{finish, labs, scene, setup, step_scene};
use crate::workspace::VisibleFigures;
use overfit_math::stats::extent;

/// What three lines under the figures hold.
const LONGEST_CAPTION: usize = 190;

/// A step, with the views of its question and its answer.
struct Question {
    name: String,
    opening: String,
    step: Step,
    asked: Setup,
    answered: Setup,
}

/// Those of the labs' own lessons, and the story's in the same labs.
fn questions() -> Vec<Question> {
    let mut questions = Vec::new();
    for name in labs().map(|lab| lab.id).chain([STORY]) {
        let lesson = Lesson::built_in(name);
        let view = |pairs: &Pairs| {
            let lab = Lab::with_id(name).map(|lab| pair("lab", lab.id));
            setup(&encode(&Vec::from_iter(
                lab.into_iter().chain(pairs.clone()),
            )))
        };
        questions.extend(lesson.steps.iter().map(|step| Question {
            name: format!("{name}: {}", step.title),
            opening: format!("{} {}", lesson.title, first_paragraph(&lesson)),
            step: step.clone(),
            asked: view(&step.ask.clone().unwrap_or_default()),
            answered: view(&step.set),
        }));
    }
    questions.retain(|question| labs().any(|lab| lab == question.asked.lab));
    questions
}

fn first_paragraph(lesson: &Lesson) -> String {
    plain_text(lesson.introduction.split("\n\n").next().unwrap())
}

impl Question {
    /// Without the figures that the question hides. A run's first scene has all its labels.
    fn scene(&self) -> Scene {
        let mut scene = self.asked.start(&Default::default()).scene();
        if let Some(visible) = self.step.ask.as_ref().map(VisibleFigures::of) {
            let first = scene.figures[0].id;
            scene
                .figures
                .retain(|figure| !visible.hides(figure.id, first));
        }
        scene
    }

    /// All that can be read round the question, in lower case.
    fn words_on_screen(&self) -> String {
        let scene = self.scene();
        let mut words = vec![self.asked.lab.title, &self.opening];
        words.extend(scene.readouts.iter().map(|readout| &*readout.label));
        words.extend(scene.buttons.iter().map(|button| &*button.label));
        for figure in &scene.figures {
            words.push(&figure.title);
            words.extend(figure.marks.iter().map(|mark| &*mark.label));
        }
        words.join("\n").to_lowercase()
    }
}

#[test]
fn no_question_shows_a_curve_that_reaches_the_setting_of_its_answer() {
    for question in questions()
        .iter()
        .filter(|question| question.step.ask.is_some())
    {
        let (asked, answered) = (&question.asked.settings, &question.answered.settings);
        for figure in question.scene().figures {
            let Some(key) = figure
                .pick
                .x
                .filter(|key| asked.value(key) != answered.value(key))
            else {
                continue;
            };
            let scene = finish(&question.asked).scene();
            for series in scene.figure(figure.id).unwrap().series() {
                let reach = extent(series.x.iter().copied());
                let covers = |(low, high)| (low..=high).contains(&answered.number(key));
                assert!(!reach.is_some_and(covers), "{}", question.name);
            }
        }
    }
}

#[test]
fn no_title_label_or_button_names_the_right_choice_alone() {
    let words_of = |text: &str| {
        let words = text.split(|c: char| !c.is_alphanumeric());
        format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase())
    };
    for question in questions() {
        let screen = words_of(&question.words_on_screen());
        let is_named = |is_right: bool| {
            let choices = question.step.choices.iter();
            choices
                .filter(|choice| choice.is_right == is_right)
                .any(|choice| screen.contains(&words_of(&plain_text(&choice.text))))
        };
        assert!(!is_named(true) || is_named(false), "{}", question.name);
    }
}

#[test]
fn the_idea_that_an_answer_reveals_is_not_named_beside_its_question() {
    let questions = questions();
    for (lab, title, ideas) in [
        (
            "noise",
            "Shaking the inputs",
            &["penal", "ridge", "regularis"][..],
        ),
        ("noise", "A shaken line", &["penalis", "ridge", "regularis"]),
        ("tangent-kernel", "A wide network", &["infinite"]),
        ("deep-linear", "Depth chooses", &["low rank"]),
        ("memorise", "Random labels", &["anything"]),
        ("memorise", "Keep going", &["grok"]),
    ] {
        let has_title = |question: &&Question| question.step.title == title;
        let found = Vec::from_iter(questions.iter().filter(has_title));
        assert_eq!(found.is_empty(), labs().all(|other| other.id != lab));
        for question in found {
            let screen = question.words_on_screen();
            for idea in ideas {
                assert!(!screen.contains(idea), "{}: {idea}", question.name);
            }
        }
    }
}

#[test]
fn the_caption_of_each_answer_is_short_and_gives_its_verdict_once() {
    for question in questions()
        .iter()
        .filter(|question| !question.name.starts_with(STORY))
    {
        let scene = finish(&question.answered).scene();
        let caption = scene.caption();
        assert!(caption.chars().count() <= LONGEST_CAPTION, "{caption}");
        let verdict = scene.verdict.to_string().to_lowercase();
        for word in ["underfit", "balanced", "overfit"] {
            assert!(!verdict.contains(word), "{caption}");
        }
    }
}

#[test]
fn a_lab_has_a_short_summary_and_its_lesson_opens_with_one_sentence() {
    for lab in labs() {
        assert!(lab.summary.split(' ').count() <= 12, "{}", lab.id);
        let opening = first_paragraph(&Lesson::built_in(lab.id));
        assert!(
            opening.ends_with('.') && !opening.contains(". "),
            "{opening}"
        );
    }
}

#[test]
fn a_lesson_says_that_alpha_is_lambda_where_it_first_uses_it() {
    for name in labs().map(|lab| lab.id).chain([STORY]) {
        let mut prose = built_in::text(name)
            .split("\n\n")
            .filter(|part| !part.starts_with('#'));
        let first = prose.find(|part| part.to_lowercase().contains("alpha"));
        assert!(first.is_none_or(|part| part.contains('λ')), "{name}");
    }
}

#[test]
fn quoted_percentages_are_those_on_the_screen() {
    let assert_quotes = |lab: &str, words: String| {
        let text = Vec::from_iter(built_in::text(lab).split_whitespace()).join(" ");
        assert!(text.contains(&words), "{lab}: {words}");
    };
    let one = step_scene("classify", "A vote of one", 1);
    let [before, after] =
        [&scene("lab=classify"), &one].map(|at| percent(at.readout("test_error")));
    assert_quotes(
        "classify",
        format!("{before} at k = 3 to about {after} at k = 1"),
    );
    assert_quotes(
        "classify",
        format!("{:.1}%", 100.0 * one.readout("bayes_error")),
    );

    let errors = step_scene("memorise", "The pattern comes first", 1).series("error", "test");
    let at = |step: f64| percent(errors.y[errors.x.iter().position(|&x| x == step).unwrap()]);
    assert_quotes("memorise", format!("about {} after 600 steps", at(600.0)));
    assert_quotes("memorise", format!("It is lower: about {}", at(20.0)));

    let wide = step_scene("tangent-kernel", "The kernel holds still", 1);
    let means = wide.series("drift", "drift");
    assert_eq!(means.x[0], 16.0);
    assert_quotes(
        "tangent-kernel",
        format!("only about {:.0}%", 100.0 * wide.readout("drift")),
    );
    assert_quotes(
        "tangent-kernel",
        format!("networks is about {:.0}0%", 10.0 * means.y[0]),
    );
}
