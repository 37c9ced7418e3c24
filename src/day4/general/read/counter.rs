//! Counts rows into boards, and finds a board that is unfinished.

use super::error;
use crate::diagnostic::Diagnostic;

/// A *run* is the rows between two blank lines. One that crosses from a board into the next must
/// hold whole boards, or else a row is in the wrong place.
pub struct RowCounter<'a> {
    text: &'a str,
    side: usize,
    /// The first row of the latest board.
    top_row: &'a str,
    rows_in_board: usize,
    rows_in_run: usize,
}

impl<'a> RowCounter<'a> {
    pub fn new(text: &'a str, side: usize, first_row: &'a str) -> Self {
        Self { text, side, top_row: first_row, rows_in_board: 0, rows_in_run: 0 }
    }

    pub fn add_row(&mut self, row: &'a str) -> Result<(), Diagnostic> {
        if self.rows_in_board == self.side {
            let run_began_inside_board = 0 < self.rows_in_run && self.rows_in_run < self.side;
            if run_began_inside_board {
                return Err(self.unfinished(self.side - self.rows_in_run));
            }
            self.top_row = row;
            self.rows_in_board = 0;
        }
        self.rows_in_board += 1;
        self.rows_in_run += 1;
        Ok(())
    }

    pub fn end_run(&mut self) -> Result<(), Diagnostic> {
        let run_has_crossed = self.rows_in_run > self.rows_in_board;
        if run_has_crossed {
            self.expect_whole_board()?;
        }
        self.rows_in_run = 0;
        Ok(())
    }

    pub fn expect_whole_board(&self) -> Result<(), Diagnostic> {
        if self.rows_in_board < self.side {
            return Err(self.unfinished(self.rows_in_board));
        }
        Ok(())
    }

    fn unfinished(&self, found: usize) -> Diagnostic {
        let side = self.side;
        let message = format!("expected {side} rows in the board that starts here, found {found}");
        error(self.text, self.top_row, message)
    }
}
