//! A table of the author's own, from a CSV file as a spreadsheet saves it.

use super::source::Source;
use crate::error::{Error, Result};
use crate::text::{counted, over_limit};

/// In order of preference: where two fit, commas are the likelier to be within the cells.
const SEPARATORS: [u8; 3] = *b"\t;,";
const MOST_COLUMNS: usize = 100;

/// Every cell is text, as it was typed.
pub struct CsvTable {
    /// The lines of one cell above the headings.
    pub title: Option<String>,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

struct Row {
    cells: Vec<String>,
    start: usize,
}

impl Row {
    /// Without the empty cells at its end.
    fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

impl CsvTable {
    pub fn parse(source: &Source) -> Result<Self> {
        let mut rows = likeliest_rows(&source.text);
        let above = rows.iter().position(|row| row.width() > 1).unwrap_or(0);
        let title: Vec<String> = rows.drain(..above).map(|mut row| row.cells.remove(0)).collect();
        let width = checked_width(&rows).map_err(|(error, at)| source.blame(error, at..at))?;
        let mut rows = rows.into_iter().map(|Row { mut cells, .. }| {
            cells.resize(width, String::new());
            cells
        });
        let title = (!title.is_empty()).then(|| title.join(" "));
        Ok(Self { title, headings: rows.next().unwrap_or_default(), rows: rows.collect() })
    }
}

/// As parted by the separator that makes most rows as long as the headings.
fn likeliest_rows(text: &str) -> Vec<Row> {
    let as_long_as_headings = |rows: &Vec<Row>| {
        let headings = rows.iter().find(|row| row.width() > 1)?;
        Some(rows.iter().filter(|row| row.cells.len() == headings.cells.len()).count())
    };
    let readings = SEPARATORS.map(|separator| rows(text, separator));
    readings.into_iter().rev().max_by_key(as_long_as_headings).unwrap_or_default()
}

/// How many columns `rows` have, or else what is wrong and at which byte.
fn checked_width(rows: &[Row]) -> Result<usize, (Error, usize)> {
    let headings = rows.first().ok_or_else(|| (Error::input("this file has no rows"), 0))?;
    let width = rows.iter().map(Row::width).max().unwrap_or(0).min(headings.cells.len());
    if width > MOST_COLUMNS {
        return Err((over_limit("the table", MOST_COLUMNS, "columns"), headings.start));
    }
    let Some(long) = rows.iter().find(|row| row.width() > width) else { return Ok(width) };
    let (cells, headings) = (counted(long.width(), "cell"), counted(width, "heading"));
    let error = Error::input(format!("this row has {cells}, and the table has {headings}"));
    Err((error.with_hint("put quotes round a cell that holds the separator"), long.start))
}

/// The rows that hold anything, less the line in which Excel may name its separator.
fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(|record| {
        let before = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[before..].trim_start_matches('\n').len();
        Row { cells: record.iter().map(str::to_owned).collect(), start }
    });
    rows.filter(|row| row.width() > 0 && !(row.start == 0 && text.starts_with("sep="))).collect()
}
