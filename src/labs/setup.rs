//! Which lab is open, with what settings and data: the state that a link stands for.

use super::common::{DATA, N, NOISE, SEED, SPACING, named_data};
use super::{Context, LABS, Lab, Memo, Run, Step};
use crate::data::Dataset;
use crate::settings::link::{self, Pairs};
use crate::settings::{Place, Setting, Settings, Value, excerpt};
use std::rc::Rc;

pub const MAX_LINK_POINTS: usize = 500;
const LINK_VERSION: &str = "1";

pub const CONTROLS: Setting =
    Setting::names("controls", "Controls").help("The settings whose controls are shown.");
pub const FIGURES: Setting =
    Setting::names("figures", "Figures").help("The ids of the figures that are shown.");
pub const TEXT: Setting = Setting::switch("text", "Text")
    .default("on")
    .place(Place::Nowhere)
    .help("Off leaves only the figures and controls.");
pub const THEME: Setting =
    Setting::choice("theme", "Theme", &[("auto", "Automatic"), ("light", "Light"), ("dark", "Dark")])
        .place(Place::Nowhere)
        .help("Auto follows the device.");
/// Every lab has these. All but the seed change only how a result is shown.
static EVERY_LAB: [Setting; 5] = [SEED, CONTROLS, FIGURES, TEXT, THEME];
const DATA_KEYS: [&str; 5] = [DATA.key, N.key, NOISE.key, SPACING.key, SEED.key];

#[derive(Clone)]
pub struct Setup {
    pub lab: &'static Lab,
    pub settings: Settings,
    pub own: Option<Rc<Dataset>>,
    /// The data settings, if the person chose the data. They follow the person from lab to lab.
    chosen: Pairs,
    /// About the latest change.
    pub warnings: Vec<String>,
}

fn defaults(lab: &'static Lab) -> Settings {
    Settings::defaults(lab.settings.iter().chain(&EVERY_LAB))
}

fn last_value<'a>(pairs: &'a [(String, String)], key: &str) -> Option<&'a str> {
    pairs.iter().rev().find(|(k, _)| k == key).map(|(_, value)| value.as_str())
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            lab: LABS[0],
            settings: defaults(LABS[0]),
            own: None,
            chosen: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

impl Setup {
    /// Starts afresh from a link or a set of attributes. Own data stay within reach.
    pub fn open(&mut self, pairs: &[(String, String)]) {
        let earlier = std::mem::take(self);
        self.own = earlier.own;
        self.change(pairs);
        // A link lists the data whether or not anyone chose them.
        let standard = defaults(self.lab);
        if [&DATA, &N, &NOISE, &SPACING].iter().all(|key| self.settings.value(key) == standard.value(key)) {
            let is_same_choice = last_value(&earlier.chosen, DATA.key) == Some(self.settings.text(&DATA));
            let is_usable = last_value(&earlier.chosen, DATA.key).is_some_and(|id| self.can_use(id));
            self.chosen = if is_same_choice || !is_usable { earlier.chosen } else { Vec::new() };
        }
    }

    /// Applies changes in any order. A new `lab` starts from that lab's defaults.
    pub fn change(&mut self, pairs: &[(String, String)]) {
        self.warnings.clear();
        let brings_points = self.read_points(pairs);
        let names_data = brings_points || last_value(pairs, DATA.key).is_some();
        let switched = last_value(pairs, "lab").is_some_and(|id| self.switch_lab(id));
        let carries_data = switched && !names_data && !self.chosen.is_empty();
        let carried = carries_data && self.carry_data();
        if brings_points {
            self.assign(DATA.key, "own");
        }
        for (key, text) in pairs {
            self.assign(key, text);
        }
        self.check_own_data_exist();
        self.check_control_names();

        let uses_data = self.settings.find(DATA.key).is_some_and(|(data, _)| (data.applies)(&self.settings));
        if carries_data && !(carried && uses_data) {
            let id = last_value(&self.chosen, DATA.key).unwrap_or_default();
            self.warnings.push(format!(
                "This view cannot use the data you chose ({id}), so it shows its own. Yours are kept for the other labs."
            ));
        }
        let follows_choice = last_value(&self.chosen, DATA.key) == Some(self.settings.text(&DATA));
        if self.settings.find(DATA.key).is_some() && (names_data || follows_choice) {
            self.remember_data();
        }
    }

    /// As `change`, and the settings named in `removed` go back to their defaults.
    pub fn change_attributes<'a>(&mut self, mut pairs: Pairs, removed: impl Iterator<Item = &'a str>) {
        for key in removed {
            let default = self.settings.find(key).map(|(setting, _)| setting.default);
            let is_new_lab = last_value(&pairs, "lab").is_some_and(|id| id != self.lab.id);
            match (key, default) {
                ("lab", _) => pairs.push((key.into(), LABS[0].id.into())),
                (_, Some(default)) if !is_new_lab => pairs.push((key.into(), default.into())),
                _ => {}
            }
        }
        self.change(&pairs);
    }

    /// Selects a table that the person brought or edited.
    pub fn use_own(&mut self, data: Dataset) -> Result<(), String> {
        self.check_takes_own()?;
        self.own = Some(Rc::new(data));
        self.change(&[(DATA.key.into(), "own".into())]);
        Ok(())
    }

    pub fn check_takes_own(&self) -> Result<(), String> {
        let refusal =
            || format!("The {} lab cannot use your own data. Open another lab, such as fit.", self.lab.id);
        self.can_use("own").then_some(()).ok_or_else(refusal)
    }

    pub fn can_use(&self, data_id: &str) -> bool {
        self.settings.find(DATA.key).is_some_and(|(data, _)| data.read(data_id).is_some())
    }

    /// Shows a lesson step: the lab's defaults, then the step's settings. The seed stays.
    pub fn show_step(&mut self, step: &Step) {
        self.warnings.clear();
        for setting in self.lab.settings {
            self.settings.put(setting.key, setting.default_value());
        }
        for (key, text) in link::decode(step.settings) {
            self.assign(&key, &text);
        }
    }

    fn assign(&mut self, key: &str, text: &str) {
        match (key, self.settings.find(key)) {
            (_, Some((setting, _))) => {
                let (value, warning) = setting.check(text);
                self.settings.put(key, value);
                self.warnings.extend(warning);
            }
            ("v", _) if text.trim() != LINK_VERSION => self.warnings.push(format!(
                "v is {}, but this version reads v={LINK_VERSION} links. Some settings may differ.",
                excerpt(text)
            )),
            ("v" | "lab" | "x" | "y" | "xlabel" | "ylabel", _) => {}
            _ => self.warnings.push(format!(
                "{} is not a setting of the {} lab, so it is ignored.",
                excerpt(key),
                self.lab.id
            )),
        }
    }

    fn switch_lab(&mut self, id: &str) -> bool {
        let lab = LABS.iter().find(|lab| lab.id.eq_ignore_ascii_case(id.trim())).unwrap_or_else(|| {
            self.warnings.push(format!("lab {} does not exist. Using {}.", excerpt(id), LABS[0].id));
            &LABS[0]
        });
        if lab.id == self.lab.id {
            return false;
        }
        let earlier = std::mem::replace(&mut self.settings, defaults(lab));
        self.lab = lab;
        for setting in [&TEXT, &THEME] {
            self.settings.put(setting.key, earlier.value(setting));
        }
        if earlier.text(&CONTROLS) == "none" {
            self.settings.put(CONTROLS.key, earlier.value(&CONTROLS));
        }
        true
    }

    fn carry_data(&mut self) -> bool {
        let usable = last_value(&self.chosen, DATA.key).is_some_and(|id| self.can_use(id));
        for (key, text) in self.chosen.clone() {
            if usable && self.settings.find(&key).is_some() {
                self.assign(&key, &text);
            }
        }
        usable
    }

    fn remember_data(&mut self) {
        let keys = if (N.applies)(&self.settings) { &DATA_KEYS[..] } else { &DATA_KEYS[..1] };
        let present = keys.iter().filter_map(|key| self.settings.find(key));
        self.chosen = present.map(|(setting, value)| (setting.key.into(), value.to_string())).collect();
    }

    fn read_points(&mut self, pairs: &[(String, String)]) -> bool {
        let [x, y, x_label, y_label] = ["x", "y", "xlabel", "ylabel"].map(|key| last_value(pairs, key));
        let (held, brings_points) = (self.own.as_deref(), x.is_some() || y.is_some());
        if !brings_points && (held.is_none() || x_label.or(y_label).is_none()) {
            return false;
        }
        let column = |key, text: Option<&str>, held: Option<&[f64]>| match text {
            Some(text) => link::decode_numbers(text)
                .map_err(|item| format!("{key} holds {}, which is not a number.", excerpt(item))),
            None => held.map(<[f64]>::to_vec).ok_or(format!("{key} is missing: points need both x and y.")),
        };
        let read = || {
            let (x, y) = (column("x", x, held.map(|d| &*d.x))?, column("y", y, held.map(|d| &*d.y))?);
            let kept = held.filter(|_| last_value(pairs, "x").and(last_value(pairs, "y")).is_none());
            let x_label = x_label.unwrap_or(kept.map_or("x", |d| &d.x_label));
            Dataset::checked(x, y, x_label, y_label.unwrap_or(kept.map_or("y", |d| &d.y_label)))
        };
        match read() {
            Ok(data) => {
                self.own = Some(Rc::new(data));
                brings_points
            }
            Err(fault) => {
                self.warnings.push(format!("{fault} These points are ignored."));
                false
            }
        }
    }

    fn check_own_data_exist(&mut self) {
        if self.settings.text(&DATA) == "own" && self.own.is_none() {
            let standard = defaults(self.lab).value(&DATA);
            self.warnings.push(format!(
                "data is own, but no points came with it (a link holds at most {MAX_LINK_POINTS}). Load your table to see it. Using {standard}."
            ));
            self.settings.put(DATA.key, standard);
        }
    }

    fn check_control_names(&mut self) {
        let is_known = |name: &&str| ["all", "none"].contains(name) || self.settings.find(name).is_some();
        let (known, unknown): (Vec<&str>, Vec<&str>) =
            self.settings.text(&CONTROLS).split(',').partition(is_known);
        if !unknown.is_empty() {
            let kept = if known.is_empty() { CONTROLS.default.into() } else { known.join(",") };
            let unknown = excerpt(&unknown.join(","));
            self.warnings
                .push(format!("controls lists {unknown}, which this lab does not have. Using {kept}."));
            self.settings.put(CONTROLS.key, Value::Text(kept));
        }
    }

    /// The person's own data, if they are the ones in use.
    pub fn own_in_use(&self) -> Option<&Rc<Dataset>> {
        self.own.as_ref().filter(|_| self.settings.text(&DATA) == "own")
    }

    /// Every setting, and own data in use if they have at most `max_points` rows.
    pub fn pairs(&self, max_points: usize) -> Pairs {
        let mut pairs = vec![("v", LINK_VERSION.to_string()), ("lab", self.lab.id.to_string())];
        pairs.extend(self.settings.iter().map(|(setting, value)| (setting.key, value.to_string())));
        if let Some(data) = self.own_in_use().filter(|data| data.len() <= max_points) {
            pairs.extend([("xlabel", data.x_label.clone()), ("ylabel", data.y_label.clone())]);
            pairs.extend([("x", link::encode_numbers(&data.x)), ("y", link::encode_numbers(&data.y))]);
        }
        pairs.into_iter().map(|(key, value)| (key.into(), value)).collect()
    }

    pub fn link(&self) -> String {
        link::encode(&self.pairs(MAX_LINK_POINTS))
    }

    /// The settings that a result depends on.
    fn inputs(&self) -> Settings {
        let mut inputs = self.settings.clone();
        for setting in &EVERY_LAB[1..] {
            inputs.put(setting.key, setting.default_value());
        }
        inputs
    }

    pub fn gives_same_result(&self, other: &Self) -> bool {
        self.lab.id == other.lab.id
            && self.inputs() == other.inputs()
            && self.own_in_use() == other.own_in_use()
    }

    /// Whether row numbers mean the same in both, as they do while own data are being edited.
    pub fn has_same_data_source(&self, other: &Self) -> bool {
        self.own_in_use().is_some() && other.own_in_use().is_some() || self.data() == other.data()
    }

    pub fn data(&self) -> Rc<Dataset> {
        self.own_in_use().cloned().unwrap_or_else(|| Rc::new(named_data(&self.settings)))
    }

    pub fn start(&self, memo: &Memo) -> Box<dyn Run> {
        (self.lab.start)(&Context { settings: self.inputs(), data: self.data(), memo })
    }
}
