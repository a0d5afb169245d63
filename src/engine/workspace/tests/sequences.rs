//! Whatever a person does, in any order, no data become unreachable unless they deleted them.

use super::{Entry, opened, script, table, visit};
use crate::data::Dataset;
use crate::labs::LABS;
use crate::labs::common::{DATA, DEGREE, Data};
use crate::settings::Choice;
use crate::workspace::{Action, Edit, Position, Workspace};
use overfit_math::random::Stream;
use std::rc::Rc;

const SEQUENCES: usize = 60;
const ACTS: usize = 50;

/// A tab with its history, and beside it the data that the person would expect to find.
struct Tab {
    workspace: Workspace,
    history: Vec<Entry>,
    place: usize,
    expected: Vec<Rc<Dataset>>,
}

impl Tab {
    fn act(&mut self, action: Action) {
        if action.is_navigation() || matches!(action, Action::Open(_)) {
            self.history.truncate(self.place + 1);
            self.history.push(self.workspace.entry());
            self.place += 1;
        }
        self.workspace.apply(action);
        self.history[self.place] = self.workspace.entry();
    }

    fn travel(&mut self, offset: isize) {
        self.place = self
            .place
            .saturating_add_signed(offset)
            .min(self.history.len() - 1);
        self.act(self.history[self.place].returned_to());
    }

    fn forget(&mut self, data: Option<&Rc<Dataset>>) {
        let place = self
            .expected
            .iter()
            .position(|expected| Some(expected) == data);
        place.map(|place| self.expected.remove(place));
    }

    /// The edited data take the place of those that were on show.
    fn edit(&mut self, point: (f64, f64)) {
        if self.workspace.view().takes_own() {
            self.forget(self.workspace.view().own_in_use().cloned().as_ref());
            self.act(Action::Edit(Edit::Add(point, false)));
            self.expected.push(self.workspace.view().data());
        }
    }

    fn do_something(&mut self, stream: &mut Stream, number: usize) {
        let lab = LABS[stream.index(LABS.len())];
        let tables = self.workspace.tables().to_vec();
        let some_table = tables.get(stream.index(tables.len().max(1)));
        match (stream.index(15), some_table) {
            (0, _) => {
                let data = table(2 + number + 500 * stream.index(2));
                self.expected.push(Rc::new(data.clone()));
                self.act(Action::LoadTable(data.into()));
            }
            (1 | 2, _) => self.edit((stream.normal(), stream.normal())),
            (3, _) => self.act(Action::Visit(lab)),
            (4, _) => self.act(script(&format!("lab={}", lab.id))),
            (5, _) => self.act(Action::GoTo(Position::answer(stream.index(3)))),
            (6, _) => self.travel(-1),
            (7, _) => self.travel(1),
            (8, _) => {
                let reloaded = self.workspace.reloaded();
                assert_eq!(reloaded.link(), self.workspace.link());
                self.workspace = reloaded;
            }
            (9, _) => self.act(Action::Open(
                opened(&format!("lab={}&x=1,2&y=3,{number}", lab.id)).pairs(500),
            )),
            (10, _) => self.act(Action::Set(vec![
                DATA.to(Data::OPTIONS[stream.index(6)].0),
                DEGREE.to(number % 9),
            ])),
            (11, _) => self.act(Action::Pin(None)),
            (12, Some(table)) => {
                self.forget(Some(&table.data));
                self.act(Action::DeleteTable(table.id));
            }
            (13, Some(table)) => self.act(Action::ShowTable(table.id)),
            _ if self.workspace.can_undo() => {
                self.act(Action::Undo);
                self.act(Action::Redo);
            }
            _ => {}
        }
    }
}

fn can_show(workspace: &Workspace, data: &Rc<Dataset>) -> bool {
    let lab = if data.classes.is_some() {
        "classify"
    } else {
        "fit"
    };
    let in_lab = workspace.clone().after(visit(lab));
    let shown = |id| in_lab.clone().after(Action::ShowTable(id)).view().data();
    workspace
        .tables()
        .iter()
        .any(|table| shown(table.id) == *data)
}

#[test]
fn no_data_are_ever_unreachable_unless_they_were_deleted() {
    for seed in 0..SEQUENCES {
        let mut stream = Stream::new(0, "sequences", seed);
        let workspace = opened("");
        let mut tab = Tab {
            history: vec![workspace.entry()],
            workspace,
            place: 0,
            expected: Vec::new(),
        };
        for number in 0..ACTS {
            tab.do_something(&mut stream, number);
            let are_reachable = tab
                .expected
                .iter()
                .all(|data| can_show(&tab.workspace, data));
            assert!(are_reachable, "seed {seed}, act {number}");
        }
        let page = tab.workspace.as_saved_page();
        assert!(
            tab.expected.iter().all(|data| can_show(&page, data)),
            "seed {seed}"
        );
        assert_eq!(page.link(), tab.workspace.link(), "seed {seed}");
    }
}
