//! A person's own files: their answers, and a backup of all their work.

use super::widgets::{Button, FileButton, Glyph};
use crate::browser::files;
use crate::browser::table_file::USUAL_ENCODING;
use crate::state::{use_saver, use_store};
use leptos::prelude::*;
use leptos::task::spawn_local;
use overfit_engine::workspace::Action;
use overfit_engine::workspace::storage::{Backup, Versioned};
use std::rc::Rc;
use web_sys::File;

/// Several times what a browser will store.
const LARGEST_BACKUP_MB: f64 = 100.0;

#[component]
pub fn SaveAnswers() -> impl IntoView {
    let store = use_store();
    let saver = use_saver();
    let save = move |_| {
        let (name, text) = store.latest().answers_file();
        saver.save_text(&name, &text);
    };
    let label = store.memo(|workspace| match workspace.lessons().homework_student() {
        Some(_) => "Save my answers".to_string(),
        None => "Save my answers (CSV)".to_string(),
    });
    view! { <Button glyph=Glyph::Download label on:click=save /> }
}

#[component]
pub fn BackUp() -> impl IntoView {
    let store = use_store();
    let saver = use_saver();
    let save = move |_| saver.save_text(Backup::FILE_NAME, &Backup::of(&store.latest()).to_json());
    view! { <Button glyph=Glyph::Download label="Back up everything" on:click=save /> }
}

async fn read_backup(file: File) -> Result<Backup, String> {
    if file.size() > LARGEST_BACKUP_MB * 1e6 {
        return Err(format!("it is larger than {LARGEST_BACKUP_MB} MB"));
    }
    let text = files::read_text(&file, USUAL_ENCODING).await;
    Backup::from_json(&text.map_err(|cause| cause.to_string())?).map_err(|cause| cause.to_string())
}

#[component]
pub fn RestoreBackup() -> impl IntoView {
    let store = use_store();
    let restore = move |file: File| {
        spawn_local(async move {
            let backup = read_backup(file).await;
            store.screen.close();
            match backup {
                Ok(_) if store.is_disposed() => {}
                Ok(backup) => store.act(Action::Restore(Rc::new(backup))),
                Err(cause) => store
                    .messages
                    .add(format!("This backup cannot be restored, as {cause}.")),
            }
        });
    };
    view! { <FileButton label="Restore a backup" accept=".json" on_pick=restore /> }
}

/// For when the browser has refused to store something.
#[component]
pub fn NotStored() -> impl IntoView {
    let has_answers =
        use_store().memo(|workspace| !workspace.answers().is_empty() && !workspace.is_writing());
    view! {
        <div>
            <p>
                "Your work is not saved, as this browser’s storage is full or blocked. Keep it in a file."
            </p>
            <div class="options">
                <BackUp />
                <Show when=move || has_answers.get()>
                    <SaveAnswers />
                </Show>
            </div>
        </div>
    }
}
