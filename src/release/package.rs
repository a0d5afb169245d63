//! A zip of the site, and the element as an npm tarball and a Python wheel.

use crate::archive::{self, Files, text_files};
use crate::error::Error;
use crate::{npm, wheel};
use overfit_bundle::{NOTICES_FILE, PAGE_FILE, SCRIPT_FILE, WORKBOOK_FILE};
use std::path::{self, Path, PathBuf};

const NAME: &str = "overfit-lab";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const LICENCES: [(&str, &str); 2] = [
    ("LICENSE-MIT", include_str!("../../LICENSE-MIT")),
    ("LICENSE-APACHE", include_str!("../../LICENSE-APACHE")),
];
const ELEMENT_FILES: &[&str] = &[
    SCRIPT_FILE,
    PAGE_FILE,
    WORKBOOK_FILE,
    NOTICES_FILE,
    "FONT-LICENCES.txt",
];

/// Returns the paths of the zip, the tarball and the wheel.
pub fn write(site: &Path, output: &Path) -> Result<[PathBuf; 3], Error> {
    let mut element = element_files(site)?;
    element.extend(text_files(LICENCES));
    let mut whole_site = archive::read_folder(site)?;
    whole_site.extend(text_files(LICENCES));

    let output = path::absolute(output)?;
    let zip_path = output.join(format!("{NAME}-site-{VERSION}.zip"));
    let tarball_path = output.join(format!("{NAME}-{VERSION}.tgz"));
    fs_err::create_dir_all(&output)?;
    fs_err::write(&zip_path, archive::zip(&whole_site)?)?;
    fs_err::write(&tarball_path, npm::tarball(element.clone())?)?;
    let wheel_path = wheel::build(element, &output)?;
    Ok([zip_path, tarball_path, wheel_path])
}

/// Adds what a checkout lacks of the npm package, for npm itself to pack.
pub fn prepare(site: &Path, checkout: &Path) -> Result<(), Error> {
    let mut files = element_files(site)?;
    files.extend(npm::module_files());
    Ok(archive::write_folder(&files, checkout)?)
}

fn element_files(site: &Path) -> Result<Files, Error> {
    let mut files = Files::new();
    for &file in ELEMENT_FILES {
        let path = site.join(file);
        if !path.exists() {
            let site = site.to_owned();
            return Err(Error::NotBuilt { site, file });
        }
        files.insert(file.into(), fs_err::read(path)?);
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_is_not_a_built_site_is_refused() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert!(matches!(
            element_files(folder),
            Err(Error::NotBuilt {
                file: SCRIPT_FILE,
                ..
            })
        ));
    }
}
