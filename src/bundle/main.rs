//! Trunk's hook for a development build, which has no first picture and no notices.

use overfit_bundle::{FirstPicture, complete_site};
use std::process::ExitCode;

fn main() -> ExitCode {
    let only_progress = |progress: &str| FirstPicture {
        markup: progress.into(),
        styles: String::new(),
    };
    if let Err(error) = complete_site(only_progress) {
        eprintln!("bundle: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
