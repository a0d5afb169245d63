//! The npm package: the element with a module and types around it.

use crate::archive::{self, Files, text_files};
use crate::declarations;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::io;

const MANIFEST: &str = include_str!("../../package.json");
const README: &str = include_str!("../../docs/embedding.md");
const MODULE: &str = include_str!("../npm/overfit-lab.mjs");
const TYPES: &str = include_str!("../npm/overfit-lab.d.ts");
const REACT_TYPES: &str = include_str!("../npm/overfit-lab-react.d.ts");

pub fn tarball(mut element: Files) -> io::Result<Vec<u8>> {
    element.extend(module_files());
    element.extend(text_files([
        ("package.json", &built_manifest()?),
        ("README.md", README),
    ]));
    archive::tarball(&element)
}

pub fn module_files() -> Files {
    let types = format!("{TYPES}\n{}", declarations::typescript());
    text_files([
        ("overfit-lab.mjs", MODULE),
        ("overfit-lab.d.ts", &types),
        ("overfit-lab-react.d.ts", REACT_TYPES),
    ])
}

/// Without the script that builds a checkout. Values stay as written, since order matters in `exports`.
fn built_manifest() -> serde_json::Result<String> {
    let mut manifest: BTreeMap<&str, &RawValue> = serde_json::from_str(MANIFEST)?;
    manifest.remove("scripts");
    Ok(serde_json::to_string_pretty(&manifest)? + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::Value;

    #[test]
    fn the_manifest_agrees_with_cargo_and_runs_nothing() {
        let manifest: Value = serde_json::from_str(&built_manifest().unwrap()).unwrap();
        assert_eq!(manifest["version"], env!("CARGO_PKG_VERSION"));
        assert_eq!(manifest["description"], env!("CARGO_PKG_DESCRIPTION"));
        assert_eq!(manifest["license"], env!("CARGO_PKG_LICENSE"));
        assert_eq!(manifest.get("scripts"), None);
    }
}
