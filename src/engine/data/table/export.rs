//! Takes the data back out of a figure's CSV, most of which is curves.

/// The series in which the labs draw their points.
const DATA_SERIES: [&str; 6] = ["data", "kept", "held-out", "waiting", "class0", "class1"];

/// `None` unless `text` is such a file. Other series become empty lines, so that lines keep their numbers.
pub fn data_only(text: &str) -> Option<String> {
    let (header, rest) = text.split_once('\n')?;
    // A spreadsheet may have saved the file again, with its own separator.
    let separator = header
        .replace('"', "")
        .strip_prefix("series")?
        .chars()
        .next()?;
    let is_data = |line: &str| {
        let series = line.split_once(separator).map(|(series, _)| series);
        series.is_some_and(|series| DATA_SERIES.contains(&series.trim_matches('"')))
    };
    if !rest.lines().any(is_data) || rest.lines().all(is_data) {
        return None;
    }
    let lines = rest
        .lines()
        .map(|line| if is_data(line) { line } else { "" });
    Some(Vec::from_iter([header].into_iter().chain(lines)).join("\n"))
}
