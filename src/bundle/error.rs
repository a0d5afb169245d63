use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("run this as Trunk's post-build hook")]
    NotAHook,
    #[error("{} holds no WASM from Trunk", .0.display())]
    NoWasm(PathBuf),
    #[error("index.html lacks `{0}`, which the build replaces")]
    NoPlace(&'static str),
    #[error("the script contains `{0}`, so it cannot be put inside a page")]
    NotInlinable(&'static str),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
