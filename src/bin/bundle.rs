//! Trunk's post-build hook: packs the built app into `overfit-lab.js` and `overfit-lab.html`.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use base64::{Engine, prelude::BASE64_STANDARD};
    use std::{env, fs, path::PathBuf};

    let staging = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let mut names = fs::read_dir(&staging)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let stem =
        names.find_map(|name| Some(name.strip_suffix("_bg.wasm")?.to_string())).ok_or("no WASM was built")?;
    let wasm = fs::read(staging.join(format!("{stem}_bg.wasm")))?;
    let packed = BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&wasm, 9));
    // The glue looks up its own address, which an inline script in a srcdoc frame does not have.
    let glue = fs::read_to_string(staging.join(format!("{stem}.js")))?
        .replace("document.currentScript !== null", "false");

    // One function, so that nothing leaks into the host page and it can write itself out again.
    let script = format!(
        "(function overfitLab(packedWasm) {{\n\"use strict\";\n\
         // Overfit Lab {version}, MIT OR Apache-2.0. It carries subsets of Inter (The Inter Project Authors,\n\
         // SIL Open Font License 1.1) and Latin Modern Math (GUST Font License).\n\
         if (customElements.get(\"overfit-lab\")) return;\n{glue}\n{element}\n{start}\n\
         startPacked(packedWasm, `(${{overfitLab}})(\"${{packedWasm}}\");`);\n}})(\"{packed}\");\n",
        version = env!("CARGO_PKG_VERSION"),
        element = include_str!("../ui/element/element.js"),
        start = include_str!("../ui/element/packed.js"),
    );
    // Any page's encoding must read it alike, and it must not end an inline script early.
    let escape =
        |unit: u16| if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") };
    let script: String = script.encode_utf16().map(escape).collect();
    if script.to_lowercase().contains("</script") || script.contains("<!--") {
        return Err("the script cannot be put inline".into());
    }
    let page = include_str!("../ui/element/standalone.html")
        .replace(" data-settings", "")
        .replace("/* script */", &script);
    fs::write(staging.join("overfit-lab.js"), script)?;
    fs::write(staging.join("overfit-lab.html"), page)?;
    Ok(())
}
