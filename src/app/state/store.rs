//! The workspace as a signal, and the one way to change it.

use leptos::prelude::*;
use leptos::reactive::graph::Source;
use overfit_engine::labs::common::SEED;
use overfit_engine::settings::Change;
use overfit_engine::setup::Setup;
use overfit_engine::workspace::{Action, TableId, Workspace};
use std::rc::Rc;

/// Five digits can be read out to a room.
const SEEDS: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
pub enum By {
    Person,
    /// A person in the middle of a drag.
    Dragging,
    /// A slider that is playing by itself.
    Sweep,
    Script,
    /// A person editing the address, or going back.
    Address,
}

/// What listeners are told after each action.
pub struct Dispatched {
    pub by: By,
    pub earlier: Setup,
    /// Whether it brought another lab, or another step of the lesson.
    has_turned_page: bool,
    /// Where a navigation came from, if it went anywhere.
    pub left_behind: Option<HistoryEntry>,
}

#[derive(PartialEq)]
pub struct HistoryEntry {
    pub link: String,
    pub table: Option<TableId>,
}

impl HistoryEntry {
    pub fn of(workspace: &Workspace) -> Self {
        Self {
            link: workspace.link(),
            table: workspace.table_on_show(),
        }
    }
}

type Listener = Rc<dyn Fn(&Dispatched)>;

#[derive(Clone, Copy)]
pub struct Store {
    /// In a drag, its many readers are woken only by `catch_up`.
    workspace: RwSignal<Workspace, LocalStorage>,
    is_behind: StoredValue<bool>,
    /// Wakes the few that must follow every move of a drag.
    every_action: Trigger,
    listeners: StoredValue<Vec<Listener>, LocalStorage>,
}

pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn new(workspace: Workspace) -> Self {
        let store = Self {
            workspace: RwSignal::new_local(workspace),
            is_behind: StoredValue::new(false),
            every_action: Trigger::new(),
            listeners: StoredValue::new_local(Vec::new()),
        };
        store.shed_readers(store.workspace);
        store.shed_readers(store.every_action);
        store
    }

    pub fn with<T>(self, read: impl FnOnce(&Workspace) -> T) -> T {
        self.workspace.with(read)
    }

    /// Reads without subscribing.
    pub fn peek<T>(self, read: impl FnOnce(&Workspace) -> T) -> T {
        self.workspace.with_untracked(read)
    }

    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Workspace) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }

    /// The value of a setting that may be dragged. Unlike `memo`, it never lags.
    pub fn number(self, key: &'static str) -> Memo<f64> {
        Memo::new(move |_| {
            self.every_action.track();
            self.peek(|workspace| workspace.view().settings.number(key))
        })
    }

    /// Whether there are moves of a drag that readers have not been told of.
    pub fn is_behind(self) -> bool {
        self.is_behind.get_value()
    }

    pub fn catch_up(self) {
        if self.is_behind() {
            self.is_behind.set_value(false);
            self.workspace.notify();
        }
    }

    pub fn is_disposed(self) -> bool {
        self.workspace.is_disposed()
    }

    /// Unlike an effect, a listener runs before `dispatch` returns, and for every action: a script
    /// may read the result of its change at once.
    pub fn listen(self, listener: impl Fn(&Dispatched) + 'static) {
        self.listeners.write_value().push(Rc::new(listener));
    }

    pub fn dispatch(self, by: By, action: Action) {
        let earlier = self.peek(|workspace| workspace.view().clone());
        let entry = action.is_navigation().then(|| self.peek(HistoryEntry::of));
        let lesson = self.peek(|workspace| workspace.own_lesson().cloned());
        let page = |workspace: &Workspace| (workspace.view().lab, workspace.position());
        let earlier_page = self.peek(page);
        self.workspace.write_untracked().apply(action);
        self.every_action.notify();
        self.is_behind.set_value(true);
        if by != By::Dragging {
            self.catch_up();
        }
        let has_moved =
            self.peek(|now| *now.view() != earlier || now.own_lesson() != lesson.as_ref());
        let dispatched = Dispatched {
            by,
            earlier,
            has_turned_page: self.peek(page) != earlier_page,
            left_behind: entry.filter(|_| has_moved),
        };
        for listener in self.listeners.get_value() {
            listener(&dispatched);
        }
    }

    pub fn act(self, action: Action) {
        self.dispatch(By::Person, action);
    }

    pub fn set(self, change: Change) {
        self.act(Action::Set(vec![change]));
    }

    pub fn drag(self, changes: Vec<Change>) {
        self.dispatch(By::Dragging, Action::Set(changes));
    }

    /// Lets whatever waited for the end of a drag catch up.
    pub fn end_drag(self) {
        self.act(Action::Set(Vec::new()));
    }

    pub fn reseed(self) {
        let current = self.peek(|workspace| workspace.view().settings.get(&SEED)) % SEEDS;
        let jump = 1 + getrandom::u32().unwrap_or(0) as usize % (SEEDS - 1);
        self.set(SEED.to((current + jump) % SEEDS));
    }

    /// For a signal that outlives its readers, which are dropped as a person moves about. Leptos
    /// would keep them listed for as long as the signal lives, and walk the list at each write.
    pub fn shed_readers(self, signal: impl Notify + Source + 'static) {
        self.listen(move |dispatched| {
            if dispatched.has_turned_page {
                // Those that are alive read it again, and so rejoin the list.
                signal.notify();
                signal.clear_subscribers();
            }
        });
    }
}
