//! Saves files, and says why if one could not be saved.

use super::messages::{Messages, use_messages};
use super::screen::{Screen, use_screen};
use super::site::{Site, use_site};
use crate::browser::{BrowserError, files};
use crate::canvas;
use leptos::task::spawn_local;
use overfit_engine::embed::saved_page;
use overfit_engine::figure::picture::Picture;
use overfit_engine::lesson::Lesson;
use overfit_engine::workspace::Workspace;
use overfit_engine::workspace::homework::scorm;
use std::fmt::Display;
use std::rc::Rc;

const PNG_SCALE: f64 = 6.0;
const STANDALONE_PAGE: &str = include_str!("../element/standalone.html");

#[derive(Clone, Copy)]
pub struct Saver {
    site: Site,
    screen: Screen,
    messages: Messages,
}

pub fn use_saver() -> Saver {
    Saver {
        site: use_site(),
        screen: use_screen(),
        messages: use_messages(),
    }
}

impl Saver {
    pub fn save_text(self, file_name: &str, content: &str) {
        self.report(files::save_text(file_name, content));
    }

    pub fn save_png(self, file_name: String, picture: Picture) {
        spawn_local(async move {
            match canvas::png(&picture, PNG_SCALE).await {
                Ok(blob) => self.report(files::save_blob(&file_name, &blob)),
                Err(error) => self.report(Err(error)),
            }
        });
    }

    pub fn save_page(self, workspace: Rc<Workspace>) {
        self.save_with_script(move |script| {
            let stem = match workspace.lessons().own() {
                Some(own) => own.lesson.file_stem(),
                None => format!("overfit-lab-{}", workspace.view().lab.id),
            };
            let page = saved_page(&workspace, STANDALONE_PAGE, script);
            files::save_text(&format!("{stem}.html"), &page)
        });
    }

    pub fn save_scorm(self, lesson: Lesson) {
        self.save_with_script(move |script| {
            let name = format!("{}-scorm.zip", lesson.file_stem());
            files::save_bytes(&name, &scorm::package(&lesson, script))
        });
    }

    /// `save` is given the text of `overfit-lab.js`.
    fn save_with_script(self, save: impl FnOnce(&str) -> Result<(), BrowserError> + 'static) {
        let surroundings = self.site.surroundings();
        spawn_local(async move {
            let script = surroundings
                .script_source()
                .await
                .map_err(BrowserError::from);
            self.report(script.and_then(|script| save(&script.as_string().unwrap_or_default())));
        });
    }

    fn report(self, outcome: Result<(), impl Display>) {
        if let Err(cause) = outcome {
            self.screen.close();
            self.messages
                .add(format!("The file could not be saved: {cause}."));
        }
    }
}
