//! Saving figures, numbers and the whole lab as files.

use crate::figure::cloud::CloudRaster;
use crate::figure::picture::Picture;
use crate::figure::svg::{escape, svg};
use crate::figure::{Download, Figure, table};
use crate::labs::embed::attributes;
use crate::ui::browser::{message_of, save_blob, save_text};
use crate::ui::host::Host;
use crate::ui::plot::canvas::{new_canvas, paint};
use crate::ui::widgets::{Icon, button};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

const SIZE: (f64, f64) = (800.0, 500.0);
const PNG_RATIO: f64 = 3.0;
const STANDALONE_PAGE: &str = include_str!("../element/standalone.html");

impl Host {
    fn report(self, outcome: Result<(), JsValue>) {
        if let Err(error) = outcome {
            self.dialog.set(None);
            self.notify(format!("The file could not be saved: {}.", message_of(&error)));
        }
    }

    fn picture_of(self, figure: &Figure) -> Picture {
        figure.picture(SIZE.0, SIZE.1, self.palette.get_untracked(), true)
    }

    fn save_png(self, name: String, figure: &Figure) -> Result<(), JsValue> {
        let painted = new_canvas().filter(|canvas| {
            paint(canvas, &self.picture_of(figure), PNG_RATIO, &mut CloudRaster::default()).is_some()
        });
        let save = move |blob: Option<web_sys::Blob>| {
            self.report(
                blob.ok_or("the browser made no image".into()).and_then(|blob| save_blob(&name, &blob)),
            )
        };
        painted.ok_or("the browser refused to draw")?.to_blob(Closure::once_into_js(save).unchecked_ref())
    }

    fn save_figure(self, id: &str, extension: &str) {
        let Some(figure) = self.figure(id) else { return };
        let name = format!("{}-{id}.{extension}", self.lab().id);
        self.report(match extension {
            "png" => self.save_png(name, &figure),
            "svg" => save_text(&name, &svg(&self.picture_of(&figure), &figure.title, &figure.description())),
            _ => save_text(&name, &table::csv(&figure)),
        });
    }

    fn save_page(self) {
        let (setup, script) = (self.setup.get_untracked(), self.surroundings.read_value().script_source());
        spawn_local(async move {
            let script = JsFuture::from(script).await.map(|script| script.as_string().unwrap_or_default());
            self.report(script.and_then(|script| {
                // Split first, so that nothing in the data can be taken for a placeholder.
                let (before, after) = STANDALONE_PAGE.split_once(" data-settings").unwrap_or_default();
                let before = before.replace("<title>", &format!("<title>{} · ", escape(setup.lab.title)));
                let page = format!(
                    "{before}{}{}",
                    attributes(&setup.pairs(usize::MAX)),
                    after.replace("/* script */", &script)
                );
                save_text(&format!("overfit-lab-{}.html", setup.lab.id), &page)
            }));
        });
    }
}

pub fn figure_downloads(host: Host, id: &'static str) -> impl IntoView {
    ["png", "svg", "csv"].map(|extension| {
        button(Some(Icon::Download), extension.to_uppercase(), move || host.save_figure(id, extension))
    })
}

pub fn save_page_button(host: Host) -> impl IntoView {
    view! {
        <div class="options">
            {button(Some(Icon::Download), "Save as a web page", move || host.save_page())}
            <span class="hint">"One HTML file with these settings and data inside. It works with no network."</span>
        </div>
    }
}

pub fn export(host: Host) -> impl IntoView {
    let row = move |figure: &Figure| {
        let title = figure.title.clone();
        view! { <div class="options" role="group" aria-label=title.clone()><strong class="grow">{title.clone()}</strong> {figure_downloads(host, figure.id)}</div> }
    };
    let download = move |Download { label, file_name, content }| {
        button(Some(Icon::Download), label, move || host.report(save_text(file_name, &content)))
    };
    let downloads = host.driver.with_run(|run| run.downloads()).filter(|downloads| !downloads.is_empty());
    let is_partial = move || !host.driver.status.get().is_complete;
    view! {
        <h3>"Figures and their numbers"</h3>
        {host.driver.scene.get().figures.iter().map(row).collect_view()}
        <p class="hint" hidden=move || !is_partial()>"The run has not finished. A file saved now holds what is on the screen."</p>
        {downloads.map(|downloads| view! { <h3>"The model"</h3> <div class="options">{downloads.into_iter().map(download).collect_view()}</div> })}
        <h3>"The whole lab"</h3>
        {save_page_button(host)}
    }
}
