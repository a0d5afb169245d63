//! What the app tells a person about their latest act: a value mended, a key ignored, data set aside.

use crate::data::{PointsError, TruthError, table};
use crate::data_settings::Data;
use crate::figure::number::brief;
use crate::labs::HOME;
use crate::lesson::{DraftError, LessonError, Note};
use crate::settings::{Change, Choice, Refusal, Value};
use crate::setup::points::MAX_LINK_POINTS;
use crate::text::quoted;
use crate::workspace::{MOST_PINS, StudentError};
use thiserror::Error;

#[derive(Clone, Debug, Error, PartialEq)]
pub enum Notice {
    #[error("{refusal} Using {used}.")]
    Mended { refusal: Refusal, used: Value },
    #[error("{name} is not a setting of the {lab} lab, so it is ignored.", name = quoted(.key))]
    UnknownKey { key: String, lab: &'static str },
    #[error("The lab {name} does not exist. Using {home}.", name = quoted(.0), home = HOME.id)]
    UnknownLab(String),
    #[error("controls lists {names}, which this lab does not have. Using {used}.", names = quoted(&.unknown.join(",")))]
    UnknownControls { unknown: Vec<String>, used: Value },
    #[error("figures lists {names}, but this view has {available}. All of them are shown.", names = quoted(&.listed.to_string()), available = .ids.join(", "))]
    UnknownFigures {
        listed: Value,
        ids: Vec<&'static str>,
    },
    #[error("{0} These points are ignored.")]
    BadPoints(PointsError),
    #[error(
        "data is own, but no points came with it (a link holds at most {MAX_LINK_POINTS}). \
         Load your table to see it. Using {used}."
    )]
    OwnDataMissing { used: Value },
    #[error("v is {version}, but this version reads v=1 links. Some settings may differ.", version = quoted(.0))]
    LaterVersion(String),
    #[error(
        "This link is incomplete, so it may not show what was meant. Ask for the complete link."
    )]
    CutShort,
    #[error("This lab cannot use {key} = {value}, so it uses {used}.", key = .wanted.key, value = .wanted.value)]
    OutOfRange { wanted: Change, used: Value },
    #[error("This view cannot use the data you chose ({data}), so it shows its own. Yours are kept for the other labs.", data = .0.id())]
    ViewCannotUse(Data),
    #[error("The lesson is not about the data you chose ({data}), so it shows its own. Yours are kept, under Data.", data = .0.id())]
    LessonIsNotAbout(Data),
    #[error("This table has no classes, which this lab needs. It is kept for the other labs.")]
    TableLacksClasses,
    #[error("This table has classes, which this lab cannot use. It is kept for the classify lab.")]
    TableHasClasses,
    #[error("This lab takes one input, so it uses {}. The table’s other inputs are kept for the features lab.", quoted(.0))]
    FirstInputOnly(String),
    #[error(
        "Your edit has made a new table of these two columns. The table with all the inputs is kept, under Data."
    )]
    EditLeftInputsOut,
    #[error("Loading {src}… The data shown are not from that table.", src = quoted(.0))]
    TableOnItsWay(String),
    #[error("src {address} could not be loaded, so the data shown are not from that table. {cause}", address = quoted(.src))]
    TableNotLoaded { src: String, cause: String },
    #[error("xcolumn, ycolumn and labelcolumn name the columns of src, which is missing.")]
    ColumnsWithoutSource,
    #[error("{0}")]
    Table(table::Note),
    #[error("The last point cannot be deleted: a fit needs at least one.")]
    LastPoint,
    #[error("{0}")]
    BadEdit(PointsError),
    #[error("That formula is not used. {0}")]
    BadTruth(TruthError),
    #[error("A logarithm needs positive numbers, but the smallest value in {name} is {value}.", name = quoted(.column), value = brief(*.least))]
    NoLogarithm { column: String, least: f64 },
    #[error("The table that was shown here has been deleted.")]
    TableDeleted,
    #[error("That edit cannot be undone, because another tab has changed the same points.")]
    TableChangedElsewhere,
    #[error(
        "Another tab changed the same points of this table, so both versions are kept, under Data."
    )]
    TableKeptTwice,
    #[error(
        "Another tab changed this draft, so yours is saved as a second draft. Both are under All labs."
    )]
    DraftKeptTwice,
    #[error("{0}")]
    Draft(DraftError),
    #[error("A lab holds {MOST_PINS} pins, so the oldest ({0}) was removed. Undo restores it.")]
    PinDropped(String),
    #[error("The backup is restored. Tables: {tables}. Drafts: {drafts}. Answers: {answers}.")]
    Restored {
        tables: usize,
        drafts: usize,
        answers: usize,
    },
    #[error("{0}")]
    BadStudent(StudentError),
    #[error("In a homework your data follow from your name or id, so the seed cannot be changed.")]
    SeedIsStudents,
    #[error("In a pin: {0}")]
    InPin(Box<Notice>),
    #[error("The lesson could not be opened. {0}")]
    BadLesson(LessonError),
    #[error("lesson-src could not be fetched: {0}.")]
    LessonNotFetched(String),
    #[error("{0}")]
    Lesson(Note),
    /// About a view in a lesson file.
    #[error("Line {0}: {1}")]
    OnLine(usize, Box<Notice>),
    #[error("Similar problems that are not listed: {0}.")]
    AndMore(usize),
}
