//! Keeps the docs in step with the declarations.

use crate::labs::LABS;
use crate::settings::{AnySetting, link};
use crate::setup::Setup;
use crate::workspace::{Action, By, Workspace};
use std::fs;

const GENERATED_BELOW: &str =
    "<!-- Generated from the declarations: UPDATE_DOCS=1 cargo test docs -->\n";

fn page(name: &str) -> String {
    format!("{}/../../docs/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn table(heading: &str, settings: impl Iterator<Item = &'static dyn AnySetting>) -> String {
    let row = |s: &dyn AnySetting| {
        format!(
            "| `{}` | {} | `{}` | {} |\n",
            s.key,
            s.accepts(),
            s.default_value(),
            s.help
        )
    };
    format!(
        "\n## {heading}\n\n| Key | Values | Default | Meaning |\n| --- | --- | --- | --- |\n{}",
        settings.map(row).collect::<String>()
    )
}

#[test]
fn docs_list_every_setting_as_declared() {
    let home = Setup::default().settings;
    let mut tables = table(
        "Every lab",
        home.iter()
            .map(|(setting, _)| setting)
            .skip(LABS[0].declared().len()),
    );
    tables.extend(LABS.iter().map(|lab| {
        table(
            &format!("`{}`: {}", lab.id, lab.title),
            lab.declared().iter().copied(),
        )
    }));
    let written = fs::read_to_string(page("settings.md")).unwrap();
    let (introduction, written_tables) = written.split_once(GENERATED_BELOW).unwrap();
    if std::env::var("UPDATE_DOCS").is_ok() {
        fs::write(
            page("settings.md"),
            [introduction, GENERATED_BELOW, &tables].concat(),
        )
        .unwrap();
    } else {
        assert!(
            written_tables == tables,
            "docs/settings.md is out of date: {GENERATED_BELOW}"
        );
    }
}

#[test]
fn docs_give_teachers_a_working_link_to_every_lab() {
    let text = fs::read_to_string(page("teaching.md")).unwrap();
    let links = text
        .split("`#lab=")
        .skip(1)
        .map(|rest| format!("lab={}", rest.split('`').next().unwrap()));
    let open = |fragment: String| {
        let mut workspace = Workspace::default();
        workspace.apply(Action::Open(link::decode(&fragment)), By::Address, 0);
        assert_eq!(workspace.notices(), [], "{fragment}");
        workspace.view().lab.id
    };
    let opened: Vec<&str> = links.map(open).collect();
    assert!(LABS.iter().all(|lab| opened.contains(&lab.id)));
}
