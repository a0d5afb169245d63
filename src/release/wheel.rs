//! The Python package: its source with the element put inside, which Hatchling makes a wheel of.

use crate::archive::{self, Files, text_files};
use crate::declarations;
use crate::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../python");
const VERSION: &str = env!("CARGO_PKG_VERSION");
const README: &str = include_str!("../../docs/hosts.md");

/// Returns the wheel's path. `pyproject.toml` says which of the element's files go into it.
pub fn build(element: Files, output: &Path) -> Result<PathBuf, Error> {
    let mut files = archive::read_folder(Path::new(SOURCE))?;
    files.extend(element);
    files.extend(text_files([
        ("README.md", README),
        ("VERSION", VERSION),
        ("overfit_lab/declarations.json", &declarations::json()),
    ]));
    let project = tempfile::tempdir()?;
    archive::write_folder(&files, project.path())?;

    let built = Command::new("hatchling")
        .args(["build", "--target", "wheel", "--directory"])
        .arg(output)
        .current_dir(&project)
        .output()
        .map_err(Error::NoHatchling)?;
    if !built.status.success() {
        return Err(Error::Wheel(String::from_utf8_lossy(&built.stderr).into()));
    }
    Ok(output.join(format!("overfit_lab-{VERSION}-py3-none-any.whl")))
}
