//! Reads the files that a lecturer picks or drops, and the zips that hold them.

use crate::browser::files;
use crate::state::{Dialog, Slices, Store};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use overfit_engine::workspace::homework::archive::{self, MOST_ZIP_BYTES};
use overfit_engine::workspace::homework::{FileError, MarkingAction, Received, Refusal};
use overfit_engine::workspace::{Action, OwnLesson};
use web_sys::{DragEvent, EventTarget, File};

/// Takes answers files before the lab can take them for tables.
pub fn listen_for_drops(store: Store) {
    let take = move |event: DragEvent| {
        let dropped = files::listed(event.data_transfer().and_then(|transfer| transfer.files()));
        let is_answers = |file: &File| {
            let name = file.name().to_lowercase();
            name.ends_with(".json") || name.ends_with(".zip")
        };
        let is_marking = store.screen.dialog.get_untracked() == Some(Dialog::Marking);
        if !dropped.is_empty() && (is_marking || dropped.iter().any(is_answers)) {
            event.prevent_default();
            event.stop_propagation();
            store.screen.open(Dialog::Marking);
            add_files(store, dropped);
        }
    };
    let scope: EventTarget = match store.site.is_page {
        true => window().into(),
        false => store.site.element().into(),
    };
    let first = UseEventListenerOptions::default().capture(true);
    _ = use_event_listener_with_options(scope, ev::drop, take, first);
}

pub fn add_files(store: Store, files: Vec<File>) {
    let Some(own) = store.latest().homework_to_mark().cloned() else {
        return;
    };
    let under_way = store.screen.readings_under_way;
    under_way.set(under_way.get_untracked() + 1);
    spawn_local(async move {
        let mut received = Vec::new();
        for file in files {
            match read(&own, &file).await {
                Ok(found) => received.extend(found),
                Err(cause) => received.push(Err(Refusal {
                    file: file.name(),
                    cause,
                })),
            }
        }
        if !store.is_disposed() {
            store.act(Action::Marking(MarkingAction::Add(received)));
            under_way.set(under_way.get_untracked() - 1);
        }
    });
}

async fn read(own: &OwnLesson, file: &File) -> Result<Vec<Result<Received, Refusal>>, FileError> {
    if file.size() > MOST_ZIP_BYTES as f64 {
        return Err(FileError::TooLargeZip);
    }
    let bytes = files::read_bytes(file).await;
    let bytes = bytes.map_err(|cause| FileError::Unreadable(cause.to_string()))?;
    if !archive::is_zip(&bytes) {
        return Ok(vec![Ok(Received::read(own, &file.name(), &bytes)?)]);
    }
    let mut slices = Slices::new();
    let mut received = Vec::new();
    for (file, content) in archive::files(&bytes)? {
        let outcome = content.and_then(|content| Received::read(own, &file, &content));
        received.push(outcome.map_err(|cause| Refusal { file, cause }));
        slices.pause_if_due().await;
    }
    Ok(received)
}
