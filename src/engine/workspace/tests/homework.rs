use super::browser::{MemoryStorage, Tab};
use super::{open_lesson, opened, script};
use crate::data_settings::SEED;
use crate::labs::Cache;
use crate::lesson::{LessonError, built_in};
use crate::notice::Notice;
use crate::settings::link;
use crate::workspace::homework::{
    Class, FileError, MarkingAction, Problem, Received, archive, scorm,
};
use crate::workspace::storage::{Backup, Versioned};
use crate::workspace::{Action, Given, OwnLesson, Position, Student, Workspace};
use std::rc::Rc;

const HOMEWORK: &str = "\
# Homework 2
homework: on

## Error
ask: lab=fit&data=sine&degree=3&bootstraps=0
set: lab=fit&data=sine&degree=12&bootstraps=0
answer: train_rmse within 1%

Set the degree to 12. What is the training error?

It is small.

## Choice
set: data=sine&seed=2&pin-1=data%3Dsine%26degree%3D1%26seed%3D2

Which?

- [ ] This
- [x] That

## Why
set: data=sine
answer: text

Why?

## The end
set: figures=none

Hand it in.
";

fn own(text: &str) -> Rc<OwnLesson> {
    Rc::new(OwnLesson::read(text).unwrap())
}

fn students_link() -> String {
    own(HOMEWORK).for_students().unwrap().link()
}

fn name(id: &str) -> Action {
    Action::SetStudent(Student::try_from(id.to_string()).ok())
}

fn typed(step: usize, text: &str) -> Action {
    Action::Answer(step, Given::Typed(text.into()))
}

fn seed(workspace: &Workspace) -> usize {
    workspace.view().settings.get(&SEED)
}

/// As the student reads it off the screen.
fn training_error(workspace: &Workspace) -> String {
    let mut run = workspace.view().start(&Cache::default());
    while run.do_slice(None) {}
    let scene = run.scene();
    let readout = scene
        .readouts
        .iter()
        .find(|readout| readout.id == "train_rmse");
    format!("{:.4}", readout.unwrap().value)
}

fn diligent(id: &str) -> Workspace {
    let student = opened(&students_link())
        .after(name(id))
        .after(script("degree=12"));
    let error = training_error(&student);
    let student = student.after(typed(0, &error));
    student
        .after(Action::Answer(1, Given::Choice(1)))
        .after(typed(2, "=1+1"))
}

fn add(lecturer: &Workspace, files: &[(&str, &str)]) -> Action {
    let own = lecturer.homework_to_mark().unwrap();
    let read =
        |(name, text): &(&str, &str)| Ok(Received::read(own, name, text.as_bytes()).unwrap());
    Action::Marking(MarkingAction::Add(files.iter().map(read).collect()))
}

fn class(lecturer: &Workspace) -> Class {
    Class::mark(lecturer.homework_to_mark().unwrap(), lecturer.marking())
        .finish()
        .clone()
}

fn gradebook(lecturer: &Workspace) -> Vec<String> {
    let csv = class(lecturer).gradebook(lecturer.lesson(), lecturer.marking());
    csv.lines()
        .skip(1)
        .map(|line| line.replace('"', ""))
        .collect()
}

#[test]
fn every_seed_follows_from_the_name_and_stays() {
    let student = opened(&students_link());
    assert!(student.awaits_student());
    assert!(student.clone().after(typed(0, "1")).answers().is_empty());
    let student = student.after(name("s1001"));
    // Python's zlib.crc32(b"s1001\n1"). Another seed would change marks that have been given.
    assert_eq!(seed(&student), 1_348_003_568);
    assert_eq!(
        seed(&opened(&students_link()).after(script("student=%20S1001%20"))),
        seed(&student)
    );
    assert_ne!(seed(&student.clone().after(name("s1002"))), seed(&student));

    let reseeded = student.clone().after(Action::Set(vec![SEED.to(5)]));
    assert_eq!(
        (seed(&reseeded), reseeded.notices()),
        (seed(&student), &[Notice::SeedIsStudents][..])
    );
    let second = student.clone().after(Action::GoTo(Position::question(1)));
    assert_ne!(seed(&second), seed(&student));
    assert_eq!(
        second.pins().next().unwrap().setup.settings.get(&SEED),
        seed(&second)
    );
}

#[test]
fn a_students_copy_never_reveals_and_lists_what_is_unanswered() {
    let student = opened(&format!("{}&student=s1&lesson-answer=on", students_link()));
    let student = student.after(Action::Reveal(None)).after(typed(0, "1"));
    assert_eq!(student.step().position, Position::question(0));
    assert_eq!(student.step().next(), Some(Position::question(1)));
    assert_eq!(
        (student.unanswered(), student.visible_figures()),
        (vec![1, 2], None)
    );
    assert_eq!(student.clone().after(typed(0, " ")).unanswered(), [0, 1, 2]);
    let at_end = student.after(Action::GoTo(Position::question(3)));
    assert!(at_end.shows_only_text() && at_end.step().next().is_none());
}

#[test]
fn a_closed_tab_loses_nothing_and_two_students_can_share_a_browser() {
    let lasting = MemoryStorage::default();
    let mut first = Tab::open(&lasting, &students_link());
    first.act(name("s1001"));
    first.act(typed(0, "0,5"));
    let mut again = Tab::open(&lasting, &students_link());
    assert_eq!(
        again.workspace.answers_file(),
        first.workspace.answers_file()
    );
    assert_eq!(again.workspace.step().position, Position::question(1));
    first.act(typed(2, "Half a senten"));
    assert_eq!(
        Tab::open(&lasting, &students_link())
            .workspace
            .step()
            .position,
        Position::question(2)
    );
    let next_week = HOMEWORK
        .replace("Homework 2", "Homework 3")
        .replace("degree=3", "degree=4");
    assert!(
        Tab::open(&lasting, &own(&next_week).link())
            .workspace
            .awaits_student()
    );
    again.act(name("s1002"));
    assert_eq!(again.workspace.unanswered(), [0, 1, 2]);
    again.reload();
    assert!(!again.workspace.answers_file().1.contains("s1001"));
}

#[test]
fn a_class_is_marked_by_recomputing_and_her_marks_are_kept() {
    let honest = diligent("s1001").answers_file().1;
    let copied = honest
        .replace("s1001", "s1002")
        .replace("\"is_right\":false", "\"is_right\":true");
    let absent = opened(&students_link())
        .after(name("s1003"))
        .answers_file()
        .1;
    let lasting = MemoryStorage::default();
    let mut tab = Tab::open(&lasting, &own(HOMEWORK).link());
    let files = [
        ("a", &*honest),
        ("b", &copied),
        ("c", &absent),
        ("again", &honest),
    ];
    tab.act(add(&tab.workspace, &files));
    assert_eq!(
        tab.workspace.marking().refusals()[0].cause,
        FileError::Duplicate("a".into())
    );

    let sentences = class(&tab.workspace).rows[0].cells[2].clone().unwrap();
    tab.act(Action::Marking(MarkingAction::Mark(
        sentences.id,
        Some(0.5),
    )));
    tab.reload();
    let error = training_error(&diligent("s1001"));
    let expected = [
        format!("s1001,2.5,3,0,1,1,0.5,{error},That,'=1+1,a"),
        format!("s1002,1,3,1,0,1,,{error},That,'=1+1,b"),
        "s1003,0,3,0,0,0,0,,,,c".into(),
    ];
    assert_eq!(gradebook(&tab.workspace), expected);

    let backup = Backup::from_json(&Backup::of(&tab.workspace).to_json()).unwrap();
    let elsewhere = opened("")
        .after(Action::Restore(backup.into()))
        .after(open_lesson(HOMEWORK));
    assert_eq!(gradebook(&elsewhere), expected);

    let seen = class(&elsewhere).rows[0].cells[0].clone().unwrap().seen;
    let shown = elsewhere.after(Action::ShowAsSeen(seen));
    assert!(shown.view().gives_same_result(diligent("s1001").view()));

    tab.act(Action::Marking(MarkingAction::RemoveAll));
    assert!(lasting.items.borrow().is_empty());
}

#[test]
fn another_courses_homework_of_the_same_title_has_a_class_of_its_own() {
    let lecturer = opened(&own(HOMEWORK).link());
    let file = diligent("s1001").answers_file().1;
    let lecturer = lecturer.clone().after(add(&lecturer, &[("a", &file)]));
    let other = "# Homework 2\nhomework: on\n## Else\nset: degree=1\nanswer: text\n\nWhat?";
    let in_other = lecturer.after(open_lesson(other));
    assert_eq!(class(&in_other).rows, []);
    let back = in_other
        .after(Action::Marking(MarkingAction::RemoveAll))
        .after(open_lesson(&HOMEWORK.replace("Why?", "Why is that?")));
    assert_eq!(class(&back).rows.len(), 1);
}

#[test]
fn the_later_of_two_files_counts_and_a_corrected_homework_still_takes_them() {
    let early = diligent("s1001");
    let late = early.clone().after(Action::Answer(1, Given::Choice(0)));
    let corrected = HOMEWORK
        .replace("## Choice", "## A choice")
        .replace("- [ ] This\n- [x] That", "- [ ] That\n- [x] This");
    let lecturer = opened(&own(&corrected).link());
    let files = [
        ("late", &*late.answers_file().1),
        ("early", &early.answers_file().1),
    ];
    let lecturer = lecturer.clone().after(add(&lecturer, &files));
    assert_eq!(class(&lecturer).superseded[0].file, "early");
    assert!(gradebook(&lecturer)[0].starts_with("s1001,2,3,1,1,1,,"));
}

#[test]
fn a_file_that_cannot_be_marked_is_refused_with_its_cause() {
    let file = diligent("s1001").answers_file().1;
    let refusal =
        |lesson: &str, text: &str| Received::read(&own(lesson), "", text.as_bytes()).unwrap_err();
    assert_eq!(
        refusal(HOMEWORK, &file[..file.len() / 2]),
        FileError::Damaged
    );
    assert_eq!(
        refusal(HOMEWORK, &file.replace("s1001", " ")),
        FileError::Damaged
    );
    assert_eq!(
        refusal(HOMEWORK, &file.replace("\"version\":1", "\"version\":2")),
        FileError::Later
    );
    assert_eq!(
        refusal(HOMEWORK, &" ".repeat(1_000_001)),
        FileError::TooLarge
    );
    for other in [
        &*HOMEWORK.replace("Homework 2", "Homework 3"),
        "# Homework 3\n## Error\nset: degree=1\n\nWhat?",
        "# Homework 2\n## Else\nset: degree=1\n\nWhat?",
    ] {
        assert_eq!(
            refusal(other, &file),
            FileError::OtherHomework("Homework 2".into())
        );
    }
}

#[test]
fn a_zip_gives_its_files_and_names_one_that_is_too_large() {
    let zip = scorm::package(&own(HOMEWORK).lesson, &" ".repeat(2_000_000));
    let files = Vec::from_iter(archive::files(&zip).unwrap());
    assert!(files[0].1.as_ref().unwrap().starts_with(b"<?xml"));
    assert_eq!(
        files[2],
        ("overfit-lab.js".into(), Err(FileError::TooLarge))
    );
    assert_eq!(
        archive::files(&zip[..zip.len() - 30]).err(),
        Some(FileError::DamagedZip)
    );
}

#[test]
fn an_author_is_warned_of_keys_that_will_not_work() {
    let problem = |text: &str| {
        own(text)
            .flaws()
            .finish()
            .iter()
            .find(|flaw| flaw.step == 0)
            .map(|flaw| flaw.problem.clone())
    };
    assert_eq!(problem(HOMEWORK), None);
    for (right, wrong, expected) in [
        ("data=sine&", "", Problem::SameForAll),
        ("1%", "10", Problem::SameForAll),
        ("train_rmse", "0.2", Problem::Constant),
        ("1%", "1e-9", Problem::TooStrict),
        ("degree=12", "degree=12&seed=4", Problem::OtherSeed),
    ] {
        assert_eq!(problem(&HOMEWORK.replace(right, wrong)), Some(expected));
    }
    assert!(matches!(
        problem(&HOMEWORK.replace("train_", "")),
        Some(Problem::NoSuchReadout { .. })
    ));
}

#[test]
fn the_example_homework_has_no_mistakes_and_only_its_choice_is_the_same_for_all() {
    let example = own(built_in::text(built_in::EXAMPLE_HOMEWORK));
    assert_eq!(example.faults(), []);
    assert_eq!(example.for_students().unwrap().faults(), []);
    let flaws = example.flaws();
    assert_eq!(
        Vec::from_iter(flaws.finish().iter().map(|flaw| &flaw.problem)),
        [&Problem::SameChoice]
    );
}

#[test]
fn nothing_that_is_shared_from_the_lecturers_copy_holds_the_key() {
    let lecturer = Rc::new(opened(&own(HOMEWORK).link()).after(name("s1001")));
    let shared = lecturer.for_others();
    assert!(!shared.lessons().own().unwrap().text.contains("train_rmse"));
    assert!(shared.as_saved_page().awaits_student());
}

#[test]
fn a_step_after_words_alone_has_its_figure_back() {
    let lesson = "# A\n## One\nset: degree=9\n\nQ?\n\nA.\n## Two\nset: figures=none\n\nWords.\n## Three\nset: degree=2\n\nQ?";
    let mut workspace = opened("").after(open_lesson(lesson));
    let mut walk = Vec::new();
    while let Some(next) = workspace.step().next() {
        workspace.act(Action::GoTo(next));
        walk.push((
            next.step,
            workspace.shows_only_text(),
            workspace.view().settings.number("degree"),
        ));
    }
    assert!(
        matches!(
            walk[..],
            [
                (0, false, 9.0),
                (1, true, _),
                (2, false, 9.0),
                (2, false, 2.0)
            ]
        ),
        "{walk:?}"
    );
}

#[test]
fn a_course_site_gets_a_score_and_a_state_from_which_the_student_resumes() {
    let package = own(HOMEWORK).lesson.self_marking_copy().to_markdown();
    let launch = || opened(&own(&package).link()).after(name("s1001"));
    let error = training_error(&diligent("s1001"));
    let student = launch().after(typed(0, "9")).after(typed(0, &error));
    assert_eq!(student.score().finish(), &Some(50.0));
    let progress = student.progress().unwrap();
    assert!(!progress.complete && !progress.cut);
    let resumed = launch().after(Action::Resume(
        scorm::State::read(&progress.state).unwrap().into(),
    ));
    assert_eq!(resumed.step().position, Position::question(1));
    let done = resumed
        .after(Action::Answer(1, Given::Choice(1)))
        .after(typed(2, "Because."));
    assert_eq!(done.score().finish(), &Some(100.0));
    assert!(done.progress().unwrap().complete);
    assert!(scorm::State::read(&progress.state[1..]).is_none());
}

#[test]
fn long_answers_are_cut_to_fit_a_course_site_and_numbers_are_not() {
    let step = |number| format!("## Step {number}\nset: degree=1\nanswer: text\n\nWhy {number}?\n");
    let lesson = format!("{HOMEWORK}{}", String::from_iter((0..6).map(step)));
    let launch = || opened(&own(&lesson).link()).after(name("s1001"));
    let mut student = launch().after(typed(0, "0.123456789"));
    for step in 4..10 {
        let noise = (0..250).map(|word| {
            format!(
                "{:08x}",
                crc32fast::hash(format!("{step} {word}").as_bytes())
            )
        });
        student.act(typed(step, &String::from_iter(noise)));
    }
    let progress = student.progress().unwrap();
    assert!(
        progress.cut && progress.state.is_ascii() && (3000..=4096).contains(&progress.state.len())
    );
    let resumed = launch().after(Action::Resume(
        scorm::State::read(&progress.state).unwrap().into(),
    ));
    assert_eq!(resumed.unanswered(), student.unanswered());
    assert_eq!(
        resumed.lesson_answers()[0].latest().unwrap().typed(),
        Some("0.123456789")
    );
}

#[test]
fn a_lesson_with_a_name_or_an_address_has_a_short_link() {
    let story = opened("").after(open_lesson(built_in::text(built_in::STORY)));
    assert_eq!(story.link_to_share(), "#lesson=story");
    let later = story.after(Action::GoTo(Position::answer(3)));
    assert_eq!(
        later.link_to_share(),
        "#lesson=story&lesson-step=4&lesson-answer=on"
    );
    assert_eq!(opened(&later.link_to_share()).link(), later.link());
    let strayed = later.after(script("seed=77"));
    assert_eq!(strayed.link_to_share(), strayed.link());
    assert_eq!(
        opened("lesson=stroy").notices(),
        [Notice::BadLesson(LessonError::UnknownName("stroy".into()))]
    );

    let mut fetched = link::decode(&students_link());
    fetched.push(link::pair("lesson-address", "./week-2.md"));
    let at_address = opened(&link::encode(&fetched))
        .after(name("s1001"))
        .reloaded();
    assert_eq!(
        at_address.short_link().unwrap(),
        "#lesson-src=.%2Fweek-2.md"
    );
}
