//! From a lesson file to a `Lesson`.

use super::lines::{self, Key, Kind, Line};
use super::mistakes::{Cause, LessonError, Note};
use super::model::{Homework, Lesson, MAX_BYTES, MAX_STEPS, Step, VERSION};
use super::paragraphs::shows_nothing;
use super::passages::{self, Passage};
use super::read_step::read_step;
use super::response::KeyError;
use super::titles::{self, FrontMatter};
use super::views;
use overfit_math::stats::ascending_order;
use std::collections::BTreeSet;

const MAX_NOTES: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub lesson: Lesson,
    /// In the order of their lines.
    pub notes: Vec<Note>,
}

impl Lesson {
    pub fn read(text: &str) -> Result<Reading, LessonError> {
        let mut reader = Reader::of(text)?;
        reader.passages.append(&mut reader.closing_passages);
        reader.notes.extend(passages::check(&reader.passages)?);
        Ok(reader.finish())
    }

    /// For the lessons that ship with the app, which a test shows to be free of mistakes.
    pub fn built_in(name: &str) -> Self {
        Reader::of(super::built_in::text(name))
            .expect("a built-in lesson opens")
            .finish()
            .lesson
    }
}

#[derive(Default)]
struct Reader {
    lesson: Lesson,
    notes: Vec<Note>,
    /// The introduction, and those of the steps.
    passages: Vec<Passage>,
    /// The limits and the reading, which come last wherever they are in the file.
    closing_passages: Vec<Passage>,
    table_names: BTreeSet<String>,
    view_bytes: usize,
}

impl Reader {
    fn of(text: &str) -> Result<Self, LessonError> {
        if text.len() > MAX_BYTES {
            return Err(LessonError::too_large(&text.as_bytes()[..MAX_BYTES]));
        }
        let text = lines::with_unix_line_ends(text.trim_start_matches('\u{feff}'));
        let front_matter = FrontMatter::of(&text).unwrap_or_default();
        let all_lines = lines::classify(&text);
        let lines = &all_lines[front_matter.lines..];
        let mut reader = Self::default();
        reader.lesson.title = front_matter.title;
        for section in lines.chunk_by(|_, next| !matches!(next.kind, Kind::Heading(_))) {
            reader.section(section)?;
        }
        if reader.lesson.steps.is_empty() {
            let line = all_lines.len().max(1);
            return Err(LessonError::NoSteps { line });
        }
        for line in lines.iter().filter(|line| line.kind == Kind::UnclosedFence) {
            reader.note(line.number, Cause::UnclosedFence);
        }
        Ok(reader)
    }

    fn note(&mut self, line: usize, cause: Cause) {
        self.notes.push(Note { line, cause });
    }

    fn section(&mut self, section: &[Line]) -> Result<(), LessonError> {
        let Kind::Heading(title) = section[0].kind else {
            self.opening(section);
            return Ok(());
        };
        let (title, line) = (&titles::read(title), section[0].number);
        let body = without_closing_rule(&section[1..]);
        let has = |wanted| {
            body.iter()
                .any(|line| matches!(line.kind, Kind::Field(key, _) if key == wanted))
        };
        // With a view, even a section called "Data" is a step.
        let is_called = |name| title.eq_ignore_ascii_case(name) && !has(Key::Set) && !has(Key::Ask);
        if is_called("Limits") {
            let passage = self.prose(body);
            append(&mut self.lesson.limits, &passage.text);
            self.closing_passages.push(passage);
        } else if is_called("Reading") {
            let passage = self.prose(body);
            append(&mut self.lesson.reading, &passage.text);
            self.closing_passages.push(passage);
        } else if is_called("Data") && (has(Key::Table) || body.iter().all(Line::is_blank)) {
            self.tables(body);
        } else {
            self.step(title, line, body)?;
        }
        Ok(())
    }

    fn step(&mut self, title: &str, line: usize, body: &[Line]) -> Result<(), LessonError> {
        let steps = &mut self.lesson.steps;
        if steps.len() == MAX_STEPS {
            return Err(LessonError::TooManySteps { line });
        }
        let view_before = steps.last().map_or(&[][..], |step| &step.set);
        let (step, passages) = read_step(title, line, body, view_before, &mut self.notes);
        self.passages.extend(passages);
        // A step without a view copies the one before, so a small file could fill the memory.
        let pair_bytes = |(key, value): &(String, String)| key.len() + 1 + value.len();
        self.view_bytes += step.set.iter().map(pair_bytes).sum::<usize>();
        if self.view_bytes > MAX_BYTES {
            return Err(LessonError::TooLarge { line });
        }
        steps.push(step);
        Ok(())
    }

    /// All that comes before the first step.
    fn opening(&mut self, lines: &[Line]) {
        let mut introduction = Vec::new();
        let has_front_title = !self.lesson.title.is_empty();
        for line in without_closing_rule(lines) {
            match line.kind {
                Kind::Title(title) if self.lesson.title.is_empty() => {
                    self.lesson.title = titles::read(title);
                }
                // Marp's first slide repeats the title of the front matter.
                Kind::Title(title)
                    if has_front_title && titles::read(title) == self.lesson.title => {}
                Kind::Field(Key::Version, version) => {
                    if version.parse() != Ok(VERSION) {
                        self.note(line.number, Cause::UnknownVersion);
                    }
                }
                Kind::Field(Key::Homework, value) => {
                    self.lesson.homework = match value.to_lowercase().as_str() {
                        "on" => Some(Homework::LecturersCopy),
                        "student" => Some(Homework::StudentsCopy),
                        _ => None,
                    }
                }
                _ => {
                    if is_unclear_homework(line) {
                        self.note(line.number, Cause::UnclearHomework);
                    }
                    introduction.push(*line);
                }
            }
        }
        let passage = self.prose(&introduction);
        self.lesson.introduction.clone_from(&passage.text);
        self.passages.push(passage);
    }

    fn prose(&mut self, lines: &[Line]) -> Passage {
        let mut text = Vec::new();
        for line in lines {
            match line.kind {
                Kind::Field(key, _) => self.note(line.number, Cause::Misplaced(key.name())),
                _ => text.push(*line),
            }
        }
        Passage::new(&text)
    }

    fn tables(&mut self, lines: &[Line]) {
        for line in lines.iter().filter(|line| !line.is_blank()) {
            let Kind::Field(Key::Table, text) = line.kind else {
                self.note(line.number, Cause::TextAmongTables);
                continue;
            };
            let mut pairs = views::read(text);
            let Some(position) = pairs.iter().position(|(key, _)| key == "name") else {
                self.note(line.number, Cause::UnnamedTable);
                continue;
            };
            let (_, name) = pairs.remove(position);
            if self.table_names.insert(name.clone()) {
                self.lesson.tables.push((name, pairs));
            } else {
                self.note(line.number, Cause::RepeatedTable);
            }
        }
    }

    fn finish(mut self) -> Reading {
        if self.lesson.title.is_empty() {
            self.note(1, Cause::NoTitle);
        }
        for (view, line) in self.lesson.steps.iter().flat_map(Step::views) {
            let needed = views::table_names(view);
            if !needed.iter().all(|name| self.table_names.contains(name)) {
                let cause = Cause::UnknownTable;
                self.notes.push(Note { line, cause });
            }
        }
        if self.lesson.homework == Some(Homework::StudentsCopy) {
            let lacks_key = [Cause::NoRightChoice, Cause::BadKey(KeyError::Missing)];
            self.notes.retain(|note| !lacks_key.contains(&note.cause));
        }
        views::settle(&mut self.lesson.steps, None);
        Reading {
            lesson: self.lesson,
            notes: first_by_line(&self.notes),
        }
    }
}

/// "homework: yes" must not go unnoticed, as students would then be given the key.
fn is_unclear_homework(line: &Line) -> bool {
    let value = line.raw.strip_prefix("homework:");
    line.kind == Kind::Text && value.is_some_and(|value| value.split_whitespace().count() <= 1)
}

/// As many as are worth reading, and then a count of the rest.
fn first_by_line(notes: &[Note]) -> Vec<Note> {
    let lines: Vec<f64> = notes.iter().map(|note| note.line as f64).collect();
    let order = ascending_order(&lines).into_iter().take(MAX_NOTES + 1);
    let mut first: Vec<Note> = order.map(|index| notes[index].clone()).collect();
    if notes.len() > first.len() {
        first[MAX_NOTES].cause = Cause::More(notes.len() - MAX_NOTES);
    }
    first
}

/// People draw rules between sections, and Marp's directives for the next slide follow them. Those
/// rules separate no question from its answer.
fn without_closing_rule<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    match lines.iter().rposition(|line| line.kind == Kind::Rule) {
        Some(last) if shows_nothing(&lines::unescape(&lines[last + 1..])) => &lines[..last],
        _ => lines,
    }
}

fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push_str("\n\n");
    }
    text.push_str(more);
}
