//! The log of attempts, and the file that is handed in.

use super::browser::{MemoryStorage, Tab, two_tabs};
use super::{open_lesson, opened, visit};
use crate::lesson::pack;
use crate::workspace::{Action, Position, Workspace};

const STEPS: [&str; 3] = [
    "## Freedom\nset: degree=9\n\nWhat will the error do?\n\n- [ ] Fall\n- [x] Rise\n\nIt rises.\n",
    "## A penalty\nset: alpha=1\n\nWhich $\\alpha$ is **best**?\n\n- [x] $10^{-3}$\n- [ ] 0\n\nA small one.\n",
    "## A poll\nset: degree=2\n\nAre you sure?\n\n- [ ] Yes\n- [ ] No\n\nThank you.\n",
];

fn lesson(order: [usize; 3]) -> String {
    format!("# Week 3\n\n{}", order.map(|step| STEPS[step]).join("\n"))
}

fn link(text: &str) -> String {
    format!("lesson={}", pack(text))
}

fn answer(tab: &mut Tab, step: usize, choice: Option<usize>) {
    tab.act(Action::GoTo(Position::question(step)));
    tab.act(Action::Reveal(choice));
}

/// Of these columns, with `|` between them.
fn rows(workspace: &Workspace, columns: &[usize]) -> Vec<String> {
    let csv = workspace.answers_csv();
    let cells = |row: csv::StringRecord| {
        Vec::from_iter(columns.iter().map(|&column| &row[column])).join("|")
    };
    csv::Reader::from_reader(csv.as_bytes())
        .records()
        .map(|row| cells(row.unwrap()))
        .collect()
}

#[test]
fn every_attempt_of_both_tabs_is_a_row_in_plain_words_also_once_the_lesson_is_closed() {
    let [mut a, mut b] = two_tabs(&link(&lesson([0, 1, 2])));
    answer(&mut a, 0, Some(0));
    answer(&mut b, 1, None);
    answer(&mut b, 0, Some(1));
    answer(&mut b, 1, None);
    answer(&mut a, 1, Some(0));
    answer(&mut a, 2, Some(1));
    let expected = r#""lesson","step","question","chosen","right","attempt","time","changed"
"Week 3",1,"What will the error do?","Fall","no",1,"2027-01-15T08:00:04Z","no"
"Week 3",1,"What will the error do?","Rise","yes",2,"2027-01-15T08:00:08Z","no"
"Week 3",2,"Which α is best?","","",1,"2027-01-15T08:00:06Z","no"
"Week 3",2,"Which α is best?","10^-3","yes",2,"2027-01-15T08:00:12Z","no"
"Week 3",3,"Are you sure?","No","",1,"2027-01-15T08:00:14Z","no"
"#;
    a.act(Action::CloseLesson);
    for mut tab in [a, b] {
        tab.hear();
        assert_eq!(
            tab.workspace.answers_csv(),
            format!("\u{feff}{}", expected.replace('\n', "\r\n"))
        );
    }
}

#[test]
fn the_first_attempt_stays_first_whatever_the_clock_says() {
    let mut workspace = opened("").after(Action::Reveal(Some(0)));
    workspace.apply(Action::Reveal(Some(1)), crate::workspace::By::Person, 5000);
    let answers = &workspace.lesson_answers()[0];
    assert_eq!(
        answers
            .first_of_several()
            .unwrap()
            .choice_in(workspace.step().content()),
        Some(0)
    );
    assert_eq!(workspace.choices_made(), [(0, Some(1))]);
}

#[test]
fn answers_follow_a_lesson_through_corrections_and_say_which_question_changed() {
    let text = lesson([0, 1, 2]);
    let answered = opened("")
        .after(open_lesson(&text))
        .after(Action::Reveal(Some(1)));
    let swapped = text.replace("- [ ] Fall\n- [x] Rise", "- [x] Rise\n- [ ] Fall");
    for (corrected, step, choice, has_changed) in [
        (text.replace("It rises", "It climbs"), 0, 1, false),
        (text.replace("Week 3", "Week three"), 0, 1, false),
        (text.replace("Freedom", "Flexibility"), 0, 1, false),
        (lesson([2, 1, 0]), 2, 1, false),
        (text.replace("the error", "the test error"), 0, 1, true),
        (
            lesson([1, 0, 2]).replace("the error", "the test error"),
            1,
            1,
            true,
        ),
        (text.replace("Rise", "Go up"), 0, 1, true),
        (swapped, 0, 0, true),
    ] {
        let later = answered.clone().after(open_lesson(&corrected));
        assert_eq!(later.choices_made(), [(step, Some(choice))], "{corrected}");
        assert_eq!(
            later.lesson_answers()[step].has_changed(&later.lesson().steps[step]),
            has_changed
        );
        let again = later
            .after(Action::GoTo(Position::question(step)))
            .after(Action::Reveal(Some(0)));
        let (number, changed) = (step + 1, if has_changed { "yes" } else { "no" });
        let expected = [format!("{number}|1|{changed}"), format!("{number}|2|no")];
        assert_eq!(rows(&again, &[1, 5, 7]), expected, "{corrected}");
        assert_eq!(
            rows(&again.after(Action::CloseLesson), &[1, 5, 7]),
            expected,
            "{corrected}"
        );
    }
}

#[test]
fn answers_do_not_stray_into_another_lesson_or_step() {
    let text = lesson([0, 1, 2]);
    let answered = opened("")
        .after(open_lesson(&text))
        .after(Action::Reveal(Some(1)));
    for other in [
        text.replace("Week 3", "Week 4").replace("sure", "ready"),
        lesson([1, 1, 2]),
    ] {
        assert_eq!(
            answered.clone().after(open_lesson(&other)).choices_made(),
            []
        );
    }
    let alike = opened("").after(open_lesson(&lesson([0, 0, 0])));
    let second = alike
        .after(Action::GoTo(Position::question(1)))
        .after(Action::Reveal(Some(0)));
    assert_eq!(second.choices_made(), [(1, Some(0))]);
}

#[test]
fn a_new_tab_goes_on_where_the_answers_stop_unless_its_link_asks_for_a_view() {
    let lasting = MemoryStorage::default();
    let lesson = link(&lesson([0, 1, 2]));
    let whole = opened(&lesson).link();
    for fragment in [&lesson, "lab=ridge", ""] {
        answer(&mut Tab::open(&lasting, fragment), 1, Some(0));
    }
    let step = |fragment: &str| Tab::open(&lasting, fragment).workspace.step().position.step;
    assert_eq!([&lesson, &whole, "lab=ridge", ""].map(step), [2; 4]);
    assert_eq!(
        [
            &format!("{lesson}&lesson-step=1"),
            "lab=ridge&alpha=2",
            &opened("").link()
        ]
        .map(step),
        [0; 3]
    );

    let mut tab = Tab::open(&lasting, "");
    tab.act(visit("ridge"));
    assert_eq!(tab.workspace.step().position, Position::question(2));
    assert!(tab.workspace.step().shows_its_picture());
}

#[test]
fn no_cell_is_a_formula() {
    let text =
        "# =1+1\n\n## A\nset: degree=2\n\n@A1, `\"B\"`;\n=2\n\n- [ ] -2+3\n- [x] No\n\nSo.\n";
    let answered = opened("")
        .after(open_lesson(text))
        .after(Action::Reveal(Some(0)));
    assert_eq!(
        rows(&answered, &[0, 2, 3]),
        ["'=1+1|'@A1, \"B\"; '=2|'-2+3"]
    );
}
