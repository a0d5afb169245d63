//! Code that puts a view on someone else's page, the saved page, and the QR code of a link.

use crate::figure::svg::escape;
use crate::lesson::is_lesson_key;
use crate::settings::{Names, Place, link};
use crate::setup::{CONTROLS, Setup, TEXT};
use crate::workspace::Workspace;
use crate::workspace::storage::{SavedPage, Versioned};
use qrcodegen::{QrCode, QrCodeEcc};

/// Beyond this version (77 modules a side) a code cannot be scanned from across a room.
const LARGEST_QR_VERSION: u8 = 15;
const QR_MARGIN: i32 = 4;

/// Holds what a saved page keeps besides its view.
pub const WORKSPACE_ATTRIBUTE: &str = "data-workspace";

fn attributes(workspace: &Workspace) -> String {
    let attribute = |(key, value): &(String, String)| format!(" {key}=\"{}\"", escape(value));
    workspace.attributes().iter().map(attribute).collect()
}

/// The style holds the element's place until its script has arrived.
pub fn element_code(workspace: &Workspace, script: &str) -> String {
    let script = escape(script);
    let attributes = attributes(workspace);
    let height = height(workspace.view());
    format!(
        "<script async src=\"{script}\"></script>\n\
         <overfit-lab{attributes} style=\"display:block;min-height:{height}px\"></overfit-lab>"
    )
}

/// Fills `template`, which has the placeholders ` data-settings` and `/* script */`.
pub fn saved_page(workspace: &Workspace, template: &str, script: &str) -> String {
    // Split first, so that nothing in the data can be taken for a placeholder.
    let (before, after) = template.split_once(" data-settings").unwrap_or_default();
    let title = workspace
        .lessons()
        .own()
        .map_or(workspace.view().lab.title, |own| &own.lesson.title);
    let before = before.replace("<title>", &format!("<title>{} · ", escape(title)));
    let after = after.replace("/* script */", script);
    let rest = escape(&SavedPage::of(workspace).to_json());
    format!(
        "{before}{} {WORKSPACE_ATTRIBUTE}=\"{rest}\"{after}",
        attributes(workspace)
    )
}

/// Enough for the controls at a phone's width. On wider pages the figure takes what is spare.
fn height(view: &Setup) -> usize {
    let controls = view.controls(Place::Main);
    let rows: usize = controls
        .map(|setting| if setting.has_slider() { 50 } else { 36 })
        .sum();
    rows + match view.settings.get(&CONTROLS) {
        Names::Only(names) if names.is_empty() => 420,
        Names::Only(_) => 450,
        Names::All | Names::AllBut(_) => 500,
    }
}

/// Without the lesson's text, but with the pins that its step has on show.
pub fn iframe_code(workspace: &Workspace, page: &str) -> String {
    let bare = workspace.with_setting(TEXT.to(false));
    let mut pairs = link::decode(&bare.link());
    if bare.lessons().own().is_some() {
        pairs.retain(|(key, _)| !is_lesson_key(key));
    }
    let address = escape(&format!("{page}{}", link::encode(&pairs)));
    let title = escape(bare.view().lab.title);
    let height = height(bare.view());
    format!(
        "<iframe src=\"{address}\" title=\"{title}\" width=\"100%\" height=\"{height}\" frameborder=\"0\" allowfullscreen></iframe>"
    )
}

/// A QR code with its quiet margin, as the side of a square and an SVG path in it.
#[derive(Clone, PartialEq)]
pub struct ScannableCode {
    pub side: i32,
    pub path: String,
}

impl ScannableCode {
    /// `None` if it would be too dense to scan.
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok();
        let code = code.filter(|code| code.version().value() <= LARGEST_QR_VERSION)?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let squares = modules
            .filter(|&(x, y)| code.get_module(x, y))
            .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QR_MARGIN, y + QR_MARGIN));
        Some(Self {
            side: code.size() + 2 * QR_MARGIN,
            path: squares.collect(),
        })
    }
}
