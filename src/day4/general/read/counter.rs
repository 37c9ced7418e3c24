//! Counts rows into boards, and finds a board that is unfinished or has lost its shape.

use std::mem;

use super::error;
use crate::diagnostic::Diagnostic;

/// A *run* is the rows between two blank lines. One that crosses from a board into the next must
/// hold whole boards, or else a row is in the wrong place.
///
/// Each method takes the `cells` of all the rows that have been counted so far.
pub struct RowCounter<'a> {
    text: &'a str,
    side: usize,
    /// The first row of the latest board.
    top_row: &'a str,
    rows_in_board: usize,
    rows_in_run: usize,
    /// A repeat in the run's previous board. It is reported only once the latest board is whole,
    /// because otherwise a misplaced row explains it better.
    previous_board: Result<(), Diagnostic>,
}

impl<'a> RowCounter<'a> {
    pub fn new(text: &'a str, side: usize, first_row: &'a str) -> Self {
        Self {
            text,
            side,
            top_row: first_row,
            rows_in_board: 0,
            rows_in_run: 0,
            previous_board: Ok(()),
        }
    }

    #[inline]
    pub fn add_row(&mut self, row: &'a str, cells: &[u32]) -> Result<(), Diagnostic> {
        if self.rows_in_board == self.side {
            if self.rows_in_run > 0 {
                self.cross_into_next_board(cells)?;
            }
            self.top_row = row;
            self.rows_in_board = 0;
        }
        self.rows_in_board += 1;
        self.rows_in_run += 1;
        Ok(())
    }

    fn cross_into_next_board(&mut self, cells: &[u32]) -> Result<(), Diagnostic> {
        let run_began_inside_board = self.rows_in_run < self.side;
        if run_began_inside_board {
            return Err(self.unfinished(self.side - self.rows_in_run, cells));
        }
        self.previous_board.clone()?;
        self.previous_board = self.expect_no_repeat(cells);
        Ok(())
    }

    pub fn end_run(&mut self, cells: &[u32]) -> Result<(), Diagnostic> {
        let rows_in_run = mem::take(&mut self.rows_in_run);
        let run_has_crossed = rows_in_run > self.rows_in_board;
        if run_has_crossed {
            self.expect_whole_board(cells)?;
            self.previous_board.clone()?;
        }
        let run_ends_board = rows_in_run > 0 && self.rows_in_board == self.side;
        let stands_alone = rows_in_run == self.side;
        if run_ends_board && !stands_alone {
            self.expect_no_repeat(cells)?;
        }
        Ok(())
    }

    pub fn expect_whole_board(&self, cells: &[u32]) -> Result<(), Diagnostic> {
        if self.rows_in_board < self.side {
            return Err(self.unfinished(self.rows_in_board, cells));
        }
        Ok(())
    }

    /// A game that has lost its shape can still count up to square boards, but they have repeats.
    fn expect_no_repeat(&self, cells: &[u32]) -> Result<(), Diagnostic> {
        match repeated_number(self.latest_board(cells)) {
            Some(number) => Err(self.misshapen(number, "does not stand alone between blank lines")),
            None => Ok(()),
        }
    }

    fn latest_board<'c>(&self, cells: &'c [u32]) -> &'c [u32] {
        &cells[cells.len() - self.rows_in_board * self.side..]
    }

    fn unfinished(&self, rows: usize, cells: &[u32]) -> Diagnostic {
        let side = self.side;
        if let Some(number) = repeated_number(&self.latest_board(cells)[..rows * side]) {
            return self.misshapen(number, &format!("has only {rows} of its rows"));
        }
        let message = format!("expected {side} rows in the board that starts here, found {rows}");
        error(self.text, self.top_row, message)
    }

    fn misshapen(&self, number: u32, flaw: &str) -> Diagnostic {
        let side = self.side;
        let message = format!(
            "found {number} twice in the {side}×{side} board that starts here, which {flaw}\n\
             Look for boards side by side or each on one line, a header, a lost row or decimal \
             commas. If the game is right, put blank lines around each board and none inside."
        );
        error(self.text, self.top_row, message)
    }
}

/// The smallest number that is among the `cells` twice.
fn repeated_number(cells: &[u32]) -> Option<u32> {
    // Most boards pass this quick test. Large numbers share a slot, so only sorting is certain.
    const SLOTS: usize = 128;
    let mut seen = [false; SLOTS];
    if !cells.iter().any(|&number| mem::replace(&mut seen[number as usize % SLOTS], true)) {
        return None;
    }
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}
