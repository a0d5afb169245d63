//! Turns each `src/labs/<lab>/lesson.md` into a Rust `Lesson`, typeset once at build time.
//! Also joins the style sheets. The lessons' format is described in docs/architecture.md.

#[path = "figure/mathml.rs"]
mod mathml;

use pulldown_cmark::{CowStr, Event, Options, Parser};
use std::{env, error::Error, fs, io, path::Path};

fn html(markdown: &str) -> String {
    let typeset = |latex: &str, block| Event::InlineHtml(CowStr::from(mathml::mathml(latex, block)));
    let options = Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION;
    let events = Parser::new_ext(markdown, options).map(|event| match event {
        Event::InlineMath(latex) => typeset(&latex, false),
        Event::DisplayMath(latex) => typeset(&latex, true),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

fn step(title: &str, body: &str) -> Result<String, String> {
    let (directions, text) = body.trim().split_once("\n\n").ok_or(format!("{title}: no text"))?;
    let direction = |name| directions.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
    let settings = direction("set:").ok_or(format!("{title}: no set: line"))?;
    let figure = direction("show:").unwrap_or_default();
    let (predict, explain) = text.split_once("\n\n").ok_or(format!("{title}: no explanation"))?;
    let (predict, explain) = (html(predict), html(explain));
    Ok(format!(
        "Step {{ title: {title:?}, settings: {settings:?}, figure: {figure:?}, predict: {predict:?}, explain: {explain:?} }},"
    ))
}

fn lesson(markdown: &str) -> Result<String, String> {
    let mut sections = markdown.split("\n## ").map(|part| part.split_once('\n').unwrap_or((part, "")));
    let (heading, introduction) = sections.next().ok_or("empty lesson")?;
    let (question, introduction) = (heading.trim_start_matches("# "), html(introduction));
    let (mut steps, mut limits, mut reading) = (String::new(), String::new(), String::new());
    for (title, body) in sections {
        match title {
            "Limits" => limits = html(body),
            "Reading" => reading = html(body),
            _ => steps += &step(title, body)?,
        }
    }
    Ok(format!(
        "{{ use crate::labs::{{Lesson, Step}}; Lesson {{ question: {question:?}, introduction: {introduction:?}, \
         steps: &[{steps}], limits: {limits:?}, reading: {reading:?} }} }}"
    ))
}

/// The sheets of the element's shadow root, in order, without comments or indentation.
fn style_sheet() -> io::Result<String> {
    let mut sheet = String::new();
    for name in ["base", "controls", "sliders", "lesson", "dialogs", "layout", "narrow", "fill"] {
        for part in fs::read_to_string(format!("style/{name}.css"))?.split("*/") {
            sheet.extend(
                part.split("/*").take(1).flat_map(str::split_whitespace).map(|word| format!("{word} ")),
            );
        }
    }
    let tightened = |sheet: String, gap: &str| sheet.replace(gap, gap.trim());
    Ok([" { ", "; ", "} ", ", ", ": "].into_iter().fold(sheet, tightened).replace(";}", "}"))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/labs");
    println!("cargo::rerun-if-changed=style");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // With half the usual stack, every address in the code is a byte shorter.
        println!("cargo::rustc-link-arg-bins=-zstack-size={}", 1 << 19);
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("style.css"), style_sheet()?)?;
    for folder in fs::read_dir("src/labs")? {
        let folder = folder?;
        let source = folder.path().join("lesson.md");
        if source.exists() {
            let markdown = fs::read_to_string(&source)?.replace("\r\n", "\n");
            let code = lesson(&markdown).map_err(|fault| format!("{}: {fault}", source.display()))?;
            fs::write(Path::new(&out).join(folder.file_name()).with_extension("rs"), code)?;
        }
    }
    Ok(())
}
