//! Trunk's hook for a release build, which adds the pictures and the notices, and the packager.

mod archive;
mod declarations;
mod error;
mod first_picture;
mod libraries;
mod menu_pictures;
mod notices;
mod npm;
mod package;
mod wheel;

use error::Error;
use std::env;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("bundle: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), Error> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    match arguments.as_slice() {
        [] => {
            let site = overfit_bundle::complete_site(first_picture::draw)?;
            menu_pictures::write(&site)?;
            notices::write(&site)
        }
        [command, site, output] if command == "package" => {
            for path in package::write(Path::new(site), Path::new(output))? {
                println!("{}", path.display());
            }
            Ok(())
        }
        [command, site, checkout] if command == "prepare" => {
            package::prepare(Path::new(site), Path::new(checkout))
        }
        _ => Err(Error::Usage),
    }
}
