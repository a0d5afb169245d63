//! Completes Trunk's output with the first picture, the single files and the notices, and packs a built site.

mod archive;
mod declarations;
mod error;
mod first_picture;
mod index_page;
mod notices;
mod npm;
mod package;
mod single;
mod wheel;

use error::Error;
use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    // The notices come from `cargo tree`, which would otherwise list this machine's dependencies.
    // SAFETY: no other thread has started.
    unsafe { env::set_var("CARGO_BUILD_TARGET", "wasm32-unknown-unknown") };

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
            let staging = env::var_os("TRUNK_STAGING_DIR").ok_or(Error::Usage)?;
            complete_site(&PathBuf::from(staging))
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

fn complete_site(site: &Path) -> Result<(), Error> {
    let [_, wasm] = single::built_files(site, single::APP_STEM)?;
    index_page::complete(site, &wasm)?;
    single::write(site)?;
    notices::write(site)
}
