//! Draws the opening view for `index.html`, to stand until the app takes over. It has the app's own
//! classes and style sheets, so that nothing moves when it does.

use overfit_bundle::{FirstPicture, style_sheets};
use overfit_engine::figure::svg::escape;
use overfit_engine::figure::{Figure, Palette};
use overfit_engine::labs::{Cache, Scene};
use overfit_engine::lesson::to_html;
use overfit_engine::setup::Setup;
use overfit_engine::workspace::Workspace;
use std::collections::BTreeSet;
use std::fmt::Write;

const SHEETS: &[&str] = &[
    "base",
    "controls",
    "stage",
    "lesson",
    "layout",
    "narrow",
    "first-picture",
];
/// Typical sizes, which settle the ticks and the key, with the class that shows each.
const MAIN_SIZES: &[(&str, f64, f64)] = &[("wide", 470.0, 420.0), ("narrow", 360.0, 290.0)];
const SIDE_SIZES: &[(&str, f64, f64)] = &[("wide", 310.0, 420.0)];

/// `progress` is the markup that shows how the download is going.
pub fn draw(progress: &str) -> FirstPicture {
    let mut styles = style_sheets(SHEETS).expect("the style sheets can be read");
    let markup = page(&Workspace::default(), progress, &mut styles);
    FirstPicture { markup, styles }
}

pub fn finished_scene(view: &Setup) -> Scene {
    let mut run = view.start(&Cache::default());
    while run.do_slice(None) {}
    run.scene()
}

/// Adds what its figures need to `styles`.
fn page(workspace: &Workspace, progress: &str, styles: &mut String) -> String {
    let scene = finished_scene(workspace.view());
    let lab = escape(workspace.view().lab.title);
    let question = escape(&workspace.lesson().title);
    let lead = to_html(workspace.lesson().lead_and_background().0);
    let count = scene.figures.len();
    let mut tabs = String::new();
    let mut figures = String::new();
    for (place, figure) in scene.figures.iter().enumerate() {
        let is_front = place == 0;
        let title = escape(&figure.title);
        let (class, sizes) = if is_front {
            ("front", MAIN_SIZES)
        } else {
            ("", SIDE_SIZES)
        };
        let plots: String = sizes
            .iter()
            .map(|&size| plot(figure, size, styles))
            .collect();
        _ = write!(
            tabs,
            r#"<button aria-pressed="{is_front}">{title}</button>"#
        );
        _ = write!(
            figures,
            r#"<figure class="{class}"><figcaption>{title}</figcaption><div class="plot">{plots}</div></figure>"#
        );
    }
    format!(
        r#"
<div class="first-picture"><div class="lab page with-text"><div class="sheet">
  <div class="bar">
    <span class="brand">Overfit Lab</span><h1 class="title">{lab}</h1>
    <span class="bar-tools"><button class="idle"></button></span>
  </div>
  <div class="lesson"><div class="opening"><h2>{question}</h2><div class="lead"><div class="prose">{lead}</div></div></div></div>
  <div class="work">
    <div class="stage" data-figures="{count}"><div class="tabs" inert>{tabs}</div>{figures}</div>
    <div class="loading" role="status">Loading the lab and its sliders…{progress}</div>
  </div>
</div></div></div>"#
    )
}

fn plot(figure: &Figure, (size, width, height): (&str, f64, f64), styles: &mut String) -> String {
    let [light, dark] = [Palette::Light, Palette::Dark]
        .map(|palette| figure.picture(width, height, palette, false).fluid_svg());
    let class = format!("{}-{size}", figure.id);
    // A strict security policy would refuse a style attribute.
    _ = writeln!(styles, ".{class} {{ padding: {} }}", light.padding);
    for property in ["fill", "stroke"] {
        let pairs = colours(&light.markup, property).zip(colours(&dark.markup, property));
        for (light, dark) in BTreeSet::from_iter(pairs) {
            _ = writeln!(
                styles,
                r#".dark .{class} [{property}="{light}"] {{ {property}: {dark} }}"#
            );
        }
    }
    let description = escape(&figure.description());
    format!(
        r#"<svg class="{size} {class}" role="img" aria-label="{description}">{}</svg>"#,
        light.markup
    )
}

/// Every value of an attribute, in order.
fn colours<'a>(markup: &'a str, attribute: &'a str) -> impl Iterator<Item = &'a str> {
    let words = markup.split([' ', '/', '>']);
    words.filter_map(move |word| {
        word.strip_prefix(attribute)?
            .strip_prefix("=\"")?
            .strip_suffix('"')
    })
}
