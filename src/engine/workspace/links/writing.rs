//! From the workspace to the pairs of a link or of attributes.

use super::{
    AT_STEP, HistoryEntry, LAST, LESSON, LESSON_ADDRESS, LESSON_ANSWER, LESSON_SOURCE, LESSON_STEP,
    STUDENT, TABLE, VERSION,
};
use crate::data::Dataset;
use crate::settings::SettingType;
use crate::settings::link::{self, Pairs, pair};
use crate::setup::THEME;
use crate::setup::points::{self, MAX_LINK_POINTS};
use crate::workspace::{Position, TableId, Workspace, pins, tables};
use std::rc::Rc;

impl HistoryEntry {
    pub fn of(workspace: &Workspace) -> Self {
        Self {
            link: workspace.link(),
            table: workspace.views.table_on_show(),
        }
    }
}

impl Workspace {
    pub fn link(&self) -> String {
        self.link_with(MAX_LINK_POINTS)
    }

    /// Holds own data if they have no more numbers than `max_points` points.
    pub fn link_with(&self, max_points: usize) -> String {
        let mut pairs = self.pairs_with(self.source.pairs(self.view()), max_points);
        let address = self.lessons.own().and(self.lessons.address());
        pairs.splice(2..2, address.map(|address| pair(LESSON_ADDRESS, address)));
        pairs.insert(2, pair(LAST, THEME.key));
        link::encode(&pairs)
    }

    /// Opens the lesson at this step, if it is built in or at an address and so needs only its name.
    pub fn short_link(&self) -> Option<String> {
        let own = self.lessons.own()?;
        let name = own.is_built_in().then(|| pair(LESSON, &own.packed));
        let address = || Some(pair(LESSON_SOURCE, self.lessons.address()?));
        let mut pairs = vec![name.or_else(address)?];
        if !own.lesson.is_homework() {
            pairs.extend(self.position_pairs());
        }
        Some(link::encode(&pairs))
    }

    /// The short link, if that gives all that the full one does.
    pub fn link_to_share(&self) -> String {
        let short = self.short_link().filter(|_| self.is_as_its_step_left_it());
        short.unwrap_or_else(|| self.link())
    }

    fn is_as_its_step_left_it(&self) -> bool {
        let Some(own) = self.lessons.own() else {
            return false;
        };
        let mut fresh = Self::default();
        fresh.lessons.open_own(own.clone());
        fresh.go_to(self.step().position);
        let (view, meant) = (self.view(), fresh.view());
        view.gives_same_result(meant)
            && view.pairs() == meant.pairs()
            && self.pins().eq(fresh.pins())
            && self.views.paused_at() == fresh.views.paused_at()
    }

    fn position_pairs(&self) -> Pairs {
        let position = self.step().position;
        match position == Position::default() {
            true => Pairs::new(),
            false => vec![
                pair(LESSON_STEP.key, position.step + 1),
                pair(LESSON_ANSWER.key, position.is_revealed.into_value()),
            ],
        }
    }

    /// Every setting, the pins, the lesson, and own data of any size.
    pub fn attributes(&self) -> Pairs {
        self.pairs_with(None, usize::MAX)
    }

    /// The size of a table on show or pinned that the link cannot give to other people, if there is one.
    pub fn rows_left_out_of_link(&self) -> Option<usize> {
        let own = self.view().own_in_use();
        let is_named =
            self.source.pairs(self.view()).is_some() || self.lessons_table_on_show().is_some();
        let pinned = self.pins().filter_map(|pin| pin.setup.own_in_use());
        let mut spelled_out = own
            .filter(|_| !is_named)
            .into_iter()
            .chain(pinned.filter(|&data| Some(data) != own));
        spelled_out
            .find(|data| data.size_in_points() > MAX_LINK_POINTS)
            .map(|data| data.len())
    }

    /// The names of the tables that the link or the attributes hold.
    pub fn tables_in_link(&self) -> Vec<String> {
        tables::names(self.data_in_link())
    }

    pub(in crate::workspace) fn data_in_link(&self) -> Vec<Rc<Dataset>> {
        let setups = [self.view()]
            .into_iter()
            .chain(self.pins().map(|pin| &pin.setup));
        let shown = setups.filter_map(|setup| setup.own_in_use().cloned());
        shown
            .chain(
                self.lessons
                    .own()
                    .into_iter()
                    .flat_map(|own| own.all_data()),
            )
            .collect()
    }

    fn lessons_table_on_show(&self) -> Option<&Rc<Dataset>> {
        self.lessons
            .own()?
            .tables()
            .find(|&data| Some(data) == self.view().own_in_use())
    }

    /// `source` stands in for the data.
    fn pairs_with(&self, source: Option<Pairs>, max_points: usize) -> Pairs {
        let settings = self.view().pairs().into_iter();
        let (theme, settings): (Pairs, Pairs) = settings.partition(|(key, _)| key == THEME.key);
        let mut pairs = vec![pair("v", VERSION)];
        pairs.extend(settings);
        pairs.extend(self.views.paused_at().map(|step| pair(AT_STEP.key, step)));
        let own = self.view().own_in_use();
        match (
            source,
            own.filter(|data| data.size_in_points() <= max_points),
        ) {
            (Some(source), _) => pairs.extend(source),
            (None, Some(data)) => pairs.extend(points::pairs(data)),
            (None, None) => {
                let in_lesson = self.lessons_table_on_show().map(|data| TableId::of(data));
                pairs.extend(
                    in_lesson
                        .or(self.views.table_on_show())
                        .map(|id| pair(TABLE, id)),
                );
            }
        }
        // A homework's pins are drawn from its student's data.
        let pins = self
            .pins()
            .filter(|pin| !(pin.is_lessons && self.awaits_student()));
        pairs.extend(pins::pairs(pins, own, max_points));
        pairs.extend(self.lessons.own().map(|own| pair(LESSON, &own.packed)));
        pairs.extend(self.position_pairs());
        pairs.extend(self.lessons.student().map(|student| pair(STUDENT, student)));
        pairs.extend(theme);
        pairs
    }
}
