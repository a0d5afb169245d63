//! A class's marks as a CSV file, with one row for each student.

use super::class::{Class, Mark, Row};
use super::marking::Marking;
use crate::lesson::Lesson;
use crate::workspace::answers_file;

impl Class {
    pub fn gradebook(&self, lesson: &Lesson, marking: &Marking) -> String {
        let asked = || (0..lesson.steps.len()).filter(|&step| lesson.needs_answer(step));
        let marked = || asked().filter(|&step| lesson.is_marked(step));
        let header = ["student", "total", "out of", "still to mark"]
            .map(String::from)
            .into_iter()
            .chain(marked().map(|step| format!("mark {}", step + 1)))
            .chain(asked().map(|step| format!("answer {}", step + 1)))
            .chain(["file".into()]);
        let cells = |row: &Row| {
            let mark = |step: usize| Mark::of(row.cells[step].as_ref(), marking).value();
            let marks: Vec<Option<f64>> = marked().map(mark).collect();
            let total = marks.iter().flatten().fold(0.0, |sum, mark| sum + mark);
            let awaited = marks.iter().filter(|mark| mark.is_none()).count();
            let counts = [total, marks.len() as f64, awaited as f64].map(Some);
            let numbers = counts.into_iter().chain(marks);
            let given = |step: usize| row.cells[step].as_ref().map(|cell| cell.given.clone());
            [Some(row.student.to_string())]
                .into_iter()
                .chain(numbers.map(|number| Some(number?.to_string())))
                .chain(asked().map(given))
                .chain([Some(row.file.clone())])
                .map(Option::unwrap_or_default)
                .collect::<Vec<String>>()
        };
        answers_file::write(
            [header.collect()]
                .into_iter()
                .chain(self.rows.iter().map(cells)),
        )
    }
}
