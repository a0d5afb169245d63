use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "run this as Trunk's post-build hook, or as `bundle-release package|prepare SITE OUTPUT`"
    )]
    Usage,
    #[error("{} has no {file}: run ./dev build first", .site.display())]
    NotBuilt { site: PathBuf, file: &'static str },
    #[error("Cargo could not list the libraries:\n{0}")]
    Cargo(String),
    #[error("Cargo's list of the libraries cannot be read: {0}")]
    Metadata(#[from] serde_json::Error),
    #[error("the library {0} has no licence file, and the standard MIT text does not apply to it")]
    NoLicence(String),
    #[error("Hatchling, which ./dev package installs, cannot be run: {0}")]
    NoHatchling(std::io::Error),
    #[error("Hatchling could not build the wheel:\n{0}")]
    Wheel(String),
    #[error(transparent)]
    Bundle(#[from] overfit_bundle::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Zip(#[from] zip::result::ZipError),
}
