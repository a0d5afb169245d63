//! Whatever a person does in two tabs, in any order, nothing is lost and nothing deleted comes back.
//! Each piece of work is unlike any other, so that it can be looked for wherever it has got to.

use super::browser::{MemoryStorage, Tab};
use super::script;
use crate::data::Dataset;
use crate::data_settings::{DATA, Data};
use crate::labs::LABS;
use crate::labs::common::DEGREE;
use crate::lesson::{self, StepEdit};
use crate::settings::Choice;
use crate::workspace::{Action, DraftAction, Edit, Position, Workspace};
use overfit_math::random::Stream;
use std::collections::BTreeSet;
use std::rc::Rc;

const SEQUENCES: usize = 80;
const ACTS: usize = 70;

#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
enum Work {
    /// By its x, which is at least `FIRST_MARK`.
    Point(usize),
    Question(String),
    Attempt(u64),
}

const FIRST_MARK: usize = 10_000;

fn points_in(data: &Dataset) -> impl Iterator<Item = Work> {
    data.x
        .iter()
        .map(|&x| x as usize)
        .filter(|&x| x >= FIRST_MARK)
        .map(Work::Point)
}

fn work_in(workspace: &Workspace) -> BTreeSet<Work> {
    let tables = workspace.tables().list();
    let points = tables.iter().flat_map(|table| points_in(&table.data));
    let steps = workspace
        .drafts()
        .list()
        .flat_map(|(_, draft)| &draft.lesson().steps);
    let questions = steps
        .filter(|step| !step.question.is_empty())
        .map(|step| Work::Question(step.question.clone()));
    let attempts = workspace
        .answers()
        .all()
        .map(|attempt| Work::Attempt(attempt.time));
    points.chain(questions).chain(attempts).collect()
}

/// Half of them are too large for a link.
fn marked_table(mark: usize, is_large: bool) -> Rc<Dataset> {
    let x: Vec<f64> = (0..if is_large { 501 } else { 2 })
        .chain([mark])
        .map(|x| x as f64)
        .collect();
    Rc::new(Dataset::new(x.clone(), x, "x", "y"))
}

struct Person {
    lasting: MemoryStorage,
    tabs: [Tab; 2],
    /// What each tab has made or deleted, and so all that its Undo may touch.
    touched: [BTreeSet<Work>; 2],
    expected: BTreeSet<Work>,
    stream: Stream,
}

impl Person {
    /// What a new tab would find.
    fn stored(&self) -> BTreeSet<Work> {
        work_in(&Tab::open(&self.lasting, "lab=deep-linear&steps=1").workspace)
    }

    fn do_something(&mut self, mark: usize) {
        let which = self.stream.index(2);
        let [kind, pick, other] = [20, 1000, 1000].map(|count| self.stream.index(count));
        let tab = &mut self.tabs[which];
        // The rest of the time the tab has slept, and acts on what it last knew.
        let removes_or_edits = matches!(kind, 3..=8);
        if removes_or_edits || self.stream.index(3) > 0 {
            tab.hear();
        }
        let before = work_in(&tab.workspace);
        let tables = tab.workspace.tables().list();
        let table = tables.get(pick % tables.len().max(1));
        let drafts: Vec<_> = tab.workspace.drafts().list().map(|(id, _)| id).collect();
        let draft = drafts.get(pick % drafts.len().max(1));
        let lab = LABS[pick % LABS.len()];
        let mut made = BTreeSet::new();
        let mut deleted = BTreeSet::new();
        match (kind, table, draft) {
            (0, ..) => {
                tab.act(Action::LoadTable(marked_table(mark, pick % 2 == 0)));
                made.insert(Work::Point(mark));
            }
            (1, ..) => {
                tab.act(Action::Open(crate::settings::link::decode(&format!(
                    "x=1,{mark}&y=1,2"
                ))));
                made.insert(Work::Point(mark));
            }
            (2, ..) => {
                let count = |tab: &Tab| {
                    tab.workspace
                        .answers()
                        .all()
                        .map(|attempt| attempt.time)
                        .max()
                };
                tab.act(Action::Reveal(Some(0)));
                made.extend(count(tab).map(Work::Attempt));
            }
            (3 | 4, ..) if tab.workspace.view().takes_own() => {
                tab.act(Action::Edit(Edit::Add((mark as f64, 1.0), false)));
                made.insert(Work::Point(mark));
            }
            (5, Some(table), _) => {
                deleted.extend(points_in(&table.data));
                tab.act(Action::DeleteTable(table.id));
            }
            (6, _, draft) => {
                let open = draft
                    .filter(|_| other % 4 > 0)
                    .map_or(DraftAction::BeginEmpty, |&id| DraftAction::Resume(id));
                tab.act(Action::Draft(open));
                tab.act(Action::Set(vec![DATA.to(Data::SINE)]));
                tab.act(Action::Draft(DraftAction::AddStep));
                let edit = lesson::Edit::Step(
                    tab.workspace.drafts().step(),
                    StepEdit::Question(mark.to_string()),
                );
                tab.act(Action::Draft(DraftAction::Edit(edit)));
                made.insert(Work::Question(mark.to_string()));
            }
            (7, _, Some(&id)) if other % 3 == 0 => {
                let (_, gone) = tab
                    .workspace
                    .drafts()
                    .list()
                    .find(|(other, _)| *other == id)
                    .unwrap();
                deleted.extend(
                    gone.lesson()
                        .steps
                        .iter()
                        .map(|step| Work::Question(step.question.clone())),
                );
                tab.act(Action::Draft(DraftAction::Delete(id)));
            }
            (7, ..) => {
                _ = tab.act(Action::Draft(DraftAction::Edit(lesson::Edit::MoveStep {
                    from: 0,
                    to: 1,
                })))
            }
            (8, ..) => {
                let draft = |action| Action::Draft(action);
                let travels = [
                    Action::Undo,
                    Action::Undo,
                    Action::Redo,
                    draft(DraftAction::Undo),
                    draft(DraftAction::Redo),
                ];
                tab.act(travels[pick % travels.len()].clone());
                let after = work_in(&tab.workspace);
                made.extend(after.difference(&before).cloned());
                deleted.extend(before.difference(&after).cloned());
                let is_its_own = |work| self.touched[which].contains(work);
                assert!(
                    made.iter().chain(&deleted).all(is_its_own),
                    "made {made:?}, removed {deleted:?}"
                );
            }
            (9 | 10, ..) => tab.travel(-1),
            (11, ..) => tab.travel(1),
            (12, ..) => {
                tab.hear();
                let link = tab.workspace.link();
                tab.reload();
                assert_eq!(tab.workspace.link(), link);
            }
            (13, ..) => tab.reload(),
            (14, ..) => _ = tab.act(Action::Visit(lab)),
            (15, ..) => _ = tab.act(script(&format!("lab={}", lab.id))),
            (16, ..) => _ = tab.act(Action::GoTo(Position::answer(pick % 3))),
            (17, ..) => {
                _ = tab.act(Action::Set(vec![
                    DATA.to(Data::OPTIONS[pick % 6].0),
                    DEGREE.to(other % 9),
                ]))
            }
            (18, ..) => _ = tab.act(Action::Pin(None)),
            (_, Some(table), _) => _ = tab.act(Action::ShowTable(table.id)),
            _ => {}
        }
        self.expected.retain(|work| !deleted.contains(work));
        self.expected.extend(made.iter().cloned());
        self.touched[which].extend(made.into_iter().chain(deleted));
    }
}

#[test]
fn nothing_is_lost_and_nothing_deleted_comes_back() {
    for seed in 0..SEQUENCES {
        let lasting = MemoryStorage::default();
        let mut person = Person {
            tabs: [(); 2].map(|()| Tab::open(&lasting, "")),
            lasting,
            touched: Default::default(),
            expected: BTreeSet::new(),
            stream: Stream::new(0, "sequences", seed),
        };
        for act in 0..ACTS {
            person.do_something(FIRST_MARK + act);
            assert_eq!(person.stored(), person.expected, "seed {seed}, act {act}");
        }
        for tab in &mut person.tabs {
            tab.hear();
            assert_eq!(work_in(&tab.workspace), person.expected, "seed {seed}");
            assert_eq!(
                tab.workspace.as_saved_page().link(),
                tab.workspace.link(),
                "seed {seed}"
            );
        }
    }
}
