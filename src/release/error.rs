use license_fetcher::build::config::error::ConfigBuilderError;
use license_fetcher::build::fetcher::error::LicenseFetcherError;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "run this as Trunk's post-build hook, or as `bundle-release package|prepare SITE OUTPUT`"
    )]
    Usage,
    #[error("{} has no {file}: run ./dev build first", .site.display())]
    NotBuilt { site: PathBuf, file: &'static str },
    #[error("the app's manifest cannot be read: {0}")]
    Manifest(#[from] ConfigBuilderError),
    #[error("the libraries' licences cannot be collected: {0}")]
    Licences(#[from] LicenseFetcherError),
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
