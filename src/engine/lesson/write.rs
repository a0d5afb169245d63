//! From a `Lesson` to its file.

use super::lines::{escape, with_unix_line_ends};
use super::model::{Homework, Lesson, Step, VERSION};
use super::paragraphs::shows_nothing;
use super::{titles, views};
use crate::settings::link::pair;

impl Lesson {
    /// `read` gives this lesson back, except for white space around its texts and line breaks in
    /// titles and choices.
    pub fn to_markdown(&self) -> String {
        let homework = match self.homework {
            Some(Homework::LecturersCopy) => "\nhomework: on",
            Some(Homework::StudentsCopy) => "\nhomework: student",
            None => "",
        };
        let mut blocks = vec![
            format!(
                "{}\nversion: {VERSION}{homework}",
                heading("#", &self.title)
            ),
            escape(&self.introduction),
        ];
        blocks.extend(self.steps.iter().flat_map(step_blocks));
        let tables = self.tables.iter().map(|(name, pairs)| {
            let named = [&[pair("name", name)], &pairs[..]].concat();
            field("table", &views::write(&named))
        });
        for (title, text) in [
            ("Limits", escape(&self.limits)),
            ("Reading", escape(&self.reading)),
            ("Data", tables.collect::<Vec<_>>().join("\n")),
        ] {
            if !text.is_empty() {
                blocks.extend([heading("##", title), text]);
            }
        }
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }
}

fn step_blocks(step: &Step) -> [String; 5] {
    let mut head = vec![heading("##", &step.title)];
    head.extend(step.ask.iter().map(|ask| field("ask", &views::write(ask))));
    head.push(field("set", &views::write(&step.set)));
    head.extend(step.figure.iter().map(|figure| field("show", figure)));
    head.extend(step.response.write().map(|line| field("answer", &line)));

    let question = escape(&step.question);
    let answer = escape(&step.answer);
    let divider = if !step.choices.is_empty() {
        let choices = step.choices.iter().map(|choice| {
            let mark = if choice.is_right { 'x' } else { ' ' };
            one_line(&format!("- [{mark}] {}", choice.text.trim()))
        });
        choices.collect::<Vec<_>>().join("\n")
    } else if question.is_empty() && answer.is_empty() {
        String::new()
    } else {
        "---".into()
    };
    // A rule with nothing to show after it is read as decoration, so it takes two.
    let needs_second_rule = divider == "---" && shows_nothing(&with_unix_line_ends(&step.answer));
    let closing = if needs_second_rule { "---" } else { "" };
    [head.join("\n"), question, divider, answer, closing.into()]
}

fn heading(hashes: &str, title: &str) -> String {
    let title = titles::write(&one_line(title.trim()));
    one_line(&format!("{hashes} {title}"))
}

fn field(key: &str, value: &str) -> String {
    one_line(&format!("{key}: {value}"))
}

fn one_line(text: &str) -> String {
    text.trim_end().replace(['\r', '\n'], " ")
}
