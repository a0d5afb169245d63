//! All of Overfit Lab that needs no browser: settings and data become a lab's run, whose scenes
//! are plain data.

pub mod data;
pub mod data_settings;
mod digits;
pub mod embed;
pub mod figure;
pub mod formula;
pub mod job;
pub mod labs;
pub mod lesson;
mod merge;
pub mod notice;
pub mod player;
pub mod report;
pub mod settings;
pub mod setup;
#[cfg(test)]
mod testing;
pub mod text;
pub mod workspace;
