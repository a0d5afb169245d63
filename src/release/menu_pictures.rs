//! Draws each lab's first figure for the menu. They are files of their own, so only the menu loads them.

use crate::error::Error;
use crate::first_picture::finished_scene;
use overfit_engine::figure::Palette;
use overfit_engine::labs::LABS;
use overfit_engine::setup::Setup;
use std::path::Path;

pub fn write(site: &Path) -> Result<(), Error> {
    fs_err::create_dir_all(site.join("pictures"))?;
    for lab in LABS {
        let scene = finished_scene(&Setup::new(lab));
        for palette in [Palette::Light, Palette::Dark] {
            let picture = scene.figures[0].thumbnail(palette);
            fs_err::write(site.join(lab.picture_file(palette)), picture)?;
        }
    }
    Ok(())
}
