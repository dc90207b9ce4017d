//! A finite board as a grid of text.

use std::io::{self, Write};

use crate::board::{Board, Square};

/// A finite board with a number on some of its squares.
pub struct TextBoard<'a> {
    pub board: &'a Board,
    /// The id of the message that says what the numbers are.
    pub legend: &'static str,
    /// Made on demand, since a large board is seldom printed. By [`crate::board::Size::index`].
    pub numbers: Box<dyn Fn() -> Vec<Option<u32>> + 'a>,
}

impl TextBoard<'_> {
    pub fn fits_a_terminal(&self) -> bool {
        let size = self.board.size();
        size.rows().max(size.columns()) <= 30
    }

    /// Rank by rank from the top. A hole is `#`, and a square with no number is a dot.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (size, numbers) = (self.board.size(), (self.numbers)());
        let largest = numbers.iter().flatten().max().unwrap_or(&0);
        let width = largest.to_string().len().max(size.top_right().file().len()) + 1;
        let margin = size.rows().to_string().len();
        for row in (0..size.rows()).rev() {
            write!(out, "{:>margin$} |", row + 1)?;
            for square in (0..size.columns()).map(|column| Square::new(column, row)) {
                match numbers[size.index(square) as usize] {
                    Some(number) => write!(out, "{number:>width$}")?,
                    None => {
                        write!(out, "{:>width$}", if self.board.has(square) { '.' } else { '#' })?
                    }
                }
            }
            writeln!(out)?;
        }
        write!(out, "{:margin$}  ", "")?;
        for column in 0..size.columns() {
            write!(out, "{:>width$}", Square::new(column, 0).file())?;
        }
        writeln!(out)
    }
}
