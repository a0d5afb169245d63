//! Tables that are named by their address.

use super::{opened, script};
use crate::data::Dataset;
use crate::data_settings::{DATA, Data};
use crate::notice::Notice;
use crate::settings::link::{decode, value_of};
use crate::workspace::{Action, Edit, FetchedTable, Workspace};
use std::rc::Rc;

const LINK: &str = "degree=2&src=cars.csv&xcolumn=power&ycolumn=mpg";

fn cars(src_in_links: Option<&str>) -> FetchedTable {
    let x: Vec<f64> = (0..3000).map(f64::from).collect();
    let y = x.iter().map(|x| x.sqrt()).collect();
    FetchedTable {
        data: Rc::new(Dataset::new(x, y, "power", "mpg")),
        notes: Vec::new(),
        src_in_links: src_in_links.map(String::from),
    }
}

fn arrive(workspace: &mut Workspace, outcome: Result<FetchedTable, String>) {
    let address = workspace.awaited_table().unwrap().clone();
    workspace.act(Action::TableFetched(address, outcome));
}

fn loaded(link: &str) -> Workspace {
    let mut workspace = opened(link);
    arrive(&mut workspace, Ok(cars(Some("cars.csv"))));
    workspace
}

fn in_link(workspace: &Workspace, key: &str) -> Option<String> {
    value_of(&decode(&workspace.link()), key).map(String::from)
}

#[test]
fn a_short_link_brings_back_the_table_and_its_pins() {
    let mut first = loaded(LINK);
    first.act(Action::Pin(None));
    assert!(first.link().len() < 500 && first.rows_left_out_of_link().is_none());
    assert_eq!(in_link(&first, "ycolumn").unwrap(), "mpg");

    let waiting = opened(&first.link());
    assert_eq!(
        waiting.notices(),
        [Notice::TableOnItsWay("cars.csv".into())]
    );
    let second = loaded(&waiting.link());
    assert_eq!(second.view().data().len(), 3000);
    assert_eq!((second.notices(), second.link()), (&[][..], first.link()));
}

#[test]
fn the_address_leaves_the_link_with_the_first_edit_and_never_enters_a_saved_page() {
    let mut workspace = loaded(LINK);
    assert_eq!(value_of(&workspace.attributes(), "src"), None);
    workspace.act(Action::Edit(Edit::Move {
        row: 0,
        to: (1.0, 9.0),
    }));
    assert_eq!(in_link(&workspace, "src"), None);
    workspace.act(Action::Undo);
    assert_eq!(in_link(&workspace, "src").unwrap(), "cars.csv");
}

#[test]
fn a_table_from_another_origin_is_not_named_in_a_link() {
    let mut workspace = opened(LINK);
    arrive(&mut workspace, Ok(cars(None)));
    assert_eq!(in_link(&workspace, "src"), None);
    assert_eq!(workspace.rows_left_out_of_link(), Some(3000));
}

#[test]
fn going_back_fetches_nothing_and_a_new_column_does() {
    let mut workspace = loaded(LINK);
    workspace.act(Action::Open(decode("data=sine")));
    workspace.act(Action::Open(decode(LINK)));
    assert_eq!(
        (workspace.awaited_table(), workspace.view().data().len()),
        (None, 3000)
    );

    workspace.act(script("ycolumn=weight"));
    let columns = &workspace.awaited_table().unwrap().columns;
    assert_eq!(
        [columns.x.as_deref(), columns.y.as_deref()],
        [Some("power"), Some("weight")]
    );
}

#[test]
fn a_late_table_does_not_replace_data_that_were_chosen_since() {
    let mut workspace = opened(LINK);
    let address = workspace.awaited_table().unwrap().clone();
    workspace.act(Action::Set(vec![DATA.to(Data::Marathon)]));
    workspace.act(Action::TableFetched(address, Ok(cars(None))));
    assert_eq!(
        (workspace.view().data().len(), workspace.notices()),
        (27, &[][..])
    );
}

#[test]
fn a_failure_stays_on_show_and_in_the_link_until_the_address_goes() {
    let mut workspace = opened(LINK);
    arrive(&mut workspace, Err("It gave status 404.".into()));
    workspace.act(Action::Pin(None));
    assert!(matches!(
        workspace.notices(),
        [Notice::TableNotLoaded { .. }]
    ));
    assert_eq!(in_link(&workspace, "src").unwrap(), "cars.csv");
    workspace.act(Action::Read {
        pairs: decode("xcolumn=power"),
        removed: vec!["src".into()],
    });
    assert_eq!(
        (workspace.notices(), in_link(&workspace, "src")),
        (&[][..], None)
    );
}

#[test]
fn an_address_with_a_query_is_in_no_link_while_it_is_awaited_or_has_failed() {
    let mut workspace = opened("src=cars.csv%3Ftoken%3Dsecret");
    assert!(!workspace.link().contains("secret"));
    arrive(&mut workspace, Err("It gave status 403.".into()));
    assert!(!workspace.link().contains("secret"));
}

#[test]
fn columns_need_an_address() {
    assert_eq!(
        opened("xcolumn=power").notices(),
        [Notice::ColumnsWithoutSource]
    );
}
