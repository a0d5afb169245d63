//! `overfit-lab.js` and `overfit-lab.html`, which have the whole app inside, and the workbook reader.

use crate::error::Error;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub const SCRIPT_FILE: &str = "overfit-lab.js";
pub const PAGE_FILE: &str = "overfit-lab.html";
pub const WORKBOOK_FILE: &str = "overfit-lab-workbook.js";
pub const NOTICES_FILE: &str = "THIRD-PARTY-LICENCES.txt";

/// How the names of wasm-bindgen's two files begin. Trunk adds a hash to the app's.
pub const APP_STEM: &str = "overfit-lab-";
const WORKBOOK_STEM: &str = "overfit-workbook";

pub const ELEMENT: &str = concat!(
    include_str!("../app/element/arguments.js"),
    include_str!("../app/element/files.js"),
    include_str!("../app/element/host.js"),
    include_str!("../app/element/element.js"),
);
/// In the order in which `packed.js` names them.
const FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/sans-regular.woff2"),
    include_bytes!("../../assets/fonts/sans-semibold.woff2"),
    include_bytes!("../../assets/fonts/math.woff2"),
];
const PAGE: &str = include_str!("../app/element/standalone.html");
const LOADER: &str = concat!(include_str!("unpack.js"), include_str!("packed.js"));
const WORKBOOK_LOADER: &str = concat!(include_str!("unpack.js"), include_str!("workbook.js"));

pub fn write(site: &Path, texts: &str) -> Result<(), Error> {
    let [bindings, wasm] = built_files(site, APP_STEM)?;
    let script = script(
        &fs_err::read_to_string(bindings)?,
        &fs_err::read(wasm)?,
        texts,
    )?;
    fs_err::write(site.join(PAGE_FILE), page(&script))?;
    fs_err::write(site.join(SCRIPT_FILE), script)?;

    let [bindings, wasm] = built_files(site, WORKBOOK_STEM)?;
    let script = workbook_script(&fs_err::read_to_string(&bindings)?, &fs_err::read(&wasm)?)?;
    fs_err::write(site.join(WORKBOOK_FILE), script)?;
    fs_err::remove_file(bindings)?;
    Ok(fs_err::remove_file(wasm)?)
}

/// wasm-bindgen's script and its WASM.
pub fn built_files(site: &Path, start: &str) -> Result<[PathBuf; 2], Error> {
    for entry in fs_err::read_dir(site)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if let Some(stem) = name
            .strip_suffix("_bg.wasm")
            .filter(|stem| stem.starts_with(start))
        {
            return Ok([site.join(format!("{stem}.js")), entry.path()]);
        }
    }
    Err(Error::NoWasm(site.to_owned()))
}

/// These files travel without the notices. Minifiers keep a `/*!` comment.
fn banner() -> String {
    let version = env!("CARGO_PKG_VERSION");
    let licence = env!("CARGO_PKG_LICENSE");
    format!(
        "/*! Overfit Lab {version}, {licence}. It carries open-source Rust libraries; subsets of Inter
 * (The Inter Project Authors, SIL Open Font License 1.1) and Latin Modern Math (GUST Font License); and
 * images from the UCI optical digits (E. Alpaydin and C. Kaynak, CC BY 4.0). Their notices are in
 * {NOTICES_FILE}, which comes with the site and the packages. */"
    )
}

/// wasm-bindgen's script inside a function, so that it runs only when the WASM is wanted.
fn engine_maker(bindings: &str) -> String {
    format!("function createEngine() {{\n{bindings}\nreturn wasm_bindgen;\n}}\n")
}

fn workbook_script(bindings: &str, wasm: &[u8]) -> Result<String, Error> {
    let banner = banner();
    let create_engine = engine_maker(bindings);
    let packed_wasm = pack(wasm)?;
    inlinable(&format!(
        r#"{banner}
(function () {{
"use strict";

{create_engine}
{WORKBOOK_LOADER}
offerWorkbookReader(createEngine, "{packed_wasm}");
}})();
"#
    ))
}

/// One function, so that no name leaks into the host page. It is called with the WASM, the texts, the
/// fonts and its own code, from which `packed.js` writes this script again for a saved page.
fn script(bindings: &str, wasm: &[u8], texts: &str) -> Result<String, Error> {
    let banner = banner();
    let create_engine = engine_maker(bindings);
    let code = inlinable(&format!(
        r#"{banner}
(function (parts) {{
"use strict";
if (typeof customElements === "undefined" || customElements.get("overfit-lab")) return;

{create_engine}
{ELEMENT}
{LOADER}
startPacked(createEngine, parts);
}})"#
    ))?;
    let parts = [wasm, code.as_bytes(), texts.as_bytes()]
        .into_iter()
        .chain(FONTS)
        .map(pack);
    let parts = parts.collect::<io::Result<Vec<_>>>()?.join("\", \"");
    Ok(format!("{code}([\"{parts}\"]);\n"))
}

fn page(script: &str) -> String {
    PAGE.replace(" data-settings", "")
        .replace("/* script */", script)
}

fn pack(bytes: &[u8]) -> io::Result<String> {
    // A development build's WASM is several times the size, and is packed again after every edit.
    let level = match env::var("TRUNK_PROFILE").as_deref() {
        Ok("debug") => Compression::fast(),
        _ => Compression::default(),
    };
    let mut gzip = GzEncoder::new(Vec::new(), level);
    gzip.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(gzip.finish()?))
}

/// The same code in ASCII, which a page in any encoding reads alike. Refuses code that would
/// change where an inline script ends.
fn inlinable(code: &str) -> Result<String, Error> {
    let lower_case = code.to_ascii_lowercase();
    for markup in ["</script", "<!--"] {
        if lower_case.contains(markup) {
            return Err(Error::NotInlinable(markup));
        }
    }
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    Ok(code.encode_utf16().map(escape).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use flate2::read::GzDecoder;
    use std::io::Read;

    fn unpack(packed: &str) -> Vec<u8> {
        let gzipped = BASE64_STANDARD.decode(packed).unwrap();
        let mut bytes = Vec::new();
        GzDecoder::new(&gzipped[..])
            .read_to_end(&mut bytes)
            .unwrap();
        bytes
    }

    #[test]
    fn the_script_carries_the_wasm_and_its_own_code() {
        let bindings = "let wasm_bindgen = 1;\n    // As it was written.";
        let wasm: Vec<u8> = (0..=255).collect();
        let script = script(bindings, &wasm, "{}").unwrap();
        let (code, arguments) = script.rsplit_once('(').unwrap();
        let strings: Vec<_> = arguments.split('"').collect();
        assert_eq!(unpack(strings[1]), wasm);
        assert_eq!(unpack(strings[3]), code.as_bytes());
        assert_eq!(unpack(strings[5]), b"{}");
        assert!(code.contains(bindings));
        assert!(code.contains(NOTICES_FILE));
        assert!(script.is_ascii());
    }

    #[test]
    fn other_characters_become_escapes() {
        assert_eq!(inlinable("'é…𝑥'").unwrap(), r"'\u00e9\u2026\ud835\udc65'");
    }

    #[test]
    fn code_that_would_end_an_inline_script_is_refused() {
        assert!(matches!(
            inlinable("'</SCRIPT>'"),
            Err(Error::NotInlinable("</script"))
        ));
        assert!(matches!(
            inlinable("// <!--"),
            Err(Error::NotInlinable("<!--"))
        ));
    }

    #[test]
    fn the_page_holds_the_script_unchanged_and_no_settings() {
        let script = "find(' data-settings', '/* script */');";
        let page = page(script);
        assert_eq!(page.matches(script).count(), 1);
        assert_eq!(page.matches("data-settings").count(), 1);
    }
}
