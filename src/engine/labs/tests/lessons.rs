//! What every built-in lesson owes a student.

use crate::labs::Cache;
use crate::lesson::{Lesson, built_in, to_html};
use crate::settings::Names;
use crate::setup::{FIGURES, Setup};
use crate::testing::labs;

#[test]
fn every_lesson_is_set_as_prose_and_its_formulas_are_typeset() {
    for lab in labs() {
        let lesson = Lesson::built_in(lab.id);
        assert!(
            lesson.title.ends_with('?') && lesson.steps.len() >= 3,
            "{}",
            lab.id
        );
        assert!(!lesson.limits.is_empty(), "{}", lab.id);
        let steps = lesson
            .steps
            .iter()
            .flat_map(|step| [&step.question, &step.answer]);
        for text in steps.chain([&lesson.introduction, &lesson.limits]) {
            let html = to_html(text);
            // Markdown takes a paragraph that opens with "1904." for a list.
            assert!(
                ["merror", "$", "<li>"]
                    .iter()
                    .all(|fault| !html.contains(fault)),
                "{html}"
            );
        }
    }
}

#[test]
fn every_view_of_a_lesson_is_valid_and_every_answer_is_a_new_one() {
    for lab in labs() {
        let view = |pairs| {
            let mut setup = Setup::new(lab);
            assert_eq!(setup.read_settings(pairs), [], "{}", lab.id);
            assert_eq!(
                setup.unknown_figures(&setup.start(&Cache::default()).scene()),
                None
            );
            setup
        };
        let lesson = Lesson::built_in(lab.id);
        let mut before = Setup::new(lab);
        for step in &lesson.steps {
            step.ask.as_ref().map(|pairs| view(pairs));
            let answer = view(&step.set);
            assert_ne!(answer, before, "{}", step.title);
            let scene = answer.start(&Cache::default()).scene();
            assert!(
                step.figure
                    .as_ref()
                    .is_none_or(|id| scene.figure(id).is_some()),
                "{}",
                step.title
            );
            before = answer;
        }
    }
}

#[test]
fn the_lessons_across_the_labs_name_only_figures_that_exist() {
    for (name, text) in built_in::named() {
        for step in Lesson::read(text).unwrap().lesson.steps {
            let scene = |pairs| {
                let (setup, _) = Setup::from_pairs(pairs, None);
                let scene = setup.start(&Cache::default()).scene();
                assert!(
                    setup.settings.get(&FIGURES) == Names::NONE
                        || setup.unknown_figures(&scene).is_none(),
                    "{name}: {}",
                    step.title
                );
                scene
            };
            step.ask.as_deref().map(scene);
            let answer = scene(&step.set);
            assert!(
                step.figure
                    .as_ref()
                    .is_none_or(|id| answer.figure(id).is_some()),
                "{name}: {}",
                step.title
            );
        }
    }
}

#[test]
fn the_first_question_is_about_the_opening_picture_and_the_rest_bring_their_own() {
    for lab in labs() {
        let steps = Lesson::built_in(lab.id).steps;
        assert_eq!(steps[0].ask, None, "{}", lab.id);
        assert!(
            steps[1..].iter().all(|step| step.ask.is_some()),
            "{}",
            lab.id
        );
    }
}

#[test]
fn most_steps_offer_a_choice_with_one_right_answer_that_moves_about() {
    for lab in labs() {
        let steps = Lesson::built_in(lab.id).steps;
        let mut places = Vec::new();
        for step in steps.iter().filter(|step| !step.choices.is_empty()) {
            let right = step.choices.iter().filter(|choice| choice.is_right);
            assert!(
                right.count() == 1 && step.choices.len() >= 2,
                "{}",
                step.title
            );
            places.extend(step.choices.iter().position(|choice| choice.is_right));
        }
        assert!(2 * places.len() > steps.len(), "{}", lab.id);
        assert!(places.iter().any(|&place| place != places[0]), "{}", lab.id);
    }
}
