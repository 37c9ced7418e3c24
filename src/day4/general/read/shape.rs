//! Finds a board that is unfinished or has lost its shape.

use std::mem;
use std::ops::Range;

use super::error;
use super::lines::rows;
use crate::diagnostic::Diagnostic;

const CAUSES_OF_A_REPEAT: &str =
    "boards side by side or each on one line, a header, a lost row or decimal commas";

/// The rows that have been read so far. Rows and boards count from 0.
pub struct Boards<'a> {
    pub text: &'a str,
    pub below_draws: &'a str,
    pub side: usize,
    pub cells: &'a [u32],
}

impl Boards<'_> {
    /// A *run* is the rows between two blank lines. It must lie in one board, or make whole boards.
    pub fn check_run(&self, run: Range<usize>) -> Result<(), Diagnostic> {
        let (first, rows_above) = (run.start / self.side, run.start % self.side);
        let stands_alone = rows_above == 0 && run.len() == self.side;
        if stands_alone {
            return Ok(());
        }
        if rows_above > 0 && rows_above + run.len() > self.side {
            return Err(self.error_at(first, self.unfinished(first, rows_above)));
        }
        let (next, rows_left_over) = (run.end / self.side, run.end % self.side);
        if next > first && rows_left_over > 0 {
            // A misplaced row explains a repeat in the last whole board, so that one is left out.
            self.expect_no_repeat(first..next - 1)?;
            let message = self.unfinished(next, rows_left_over);
            let cause = "No blank line stands above it, \
                         so a row further up may be lost or extra, or the file may be cut off.";
            return Err(self.error_at(next, format!("{message}\n{cause}")));
        }
        self.expect_no_repeat(first..next)
    }

    pub fn expect_whole_boards(&self, row_count: usize) -> Result<(), Diagnostic> {
        let board = row_count / self.side;
        match row_count % self.side {
            0 => Ok(()),
            rows_left_over => Err(self.error_at(board, self.unfinished(board, rows_left_over))),
        }
    }

    /// A game that has lost its shape can still count up to square boards, but they have repeats.
    fn expect_no_repeat(&self, boards: Range<usize>) -> Result<(), Diagnostic> {
        for board in boards {
            if let Some(number) = repeated_number(self.top_rows(board, self.side)) {
                let message = self.misshapen(number, "does not stand alone between blank lines");
                let cure =
                    "If the game is right, put blank lines around each board and none inside.";
                let advice = format!("Look for {CAUSES_OF_A_REPEAT}. {cure}");
                return Err(self.error_at(board, format!("{message}\n{advice}")));
            }
        }
        Ok(())
    }

    fn unfinished(&self, board: usize, rows: usize) -> String {
        let side = self.side;
        let Some(number) = repeated_number(self.top_rows(board, rows)) else {
            return format!("expected {side} rows in the board that starts here, found {rows}");
        };
        let message = self.misshapen(number, &format!("has only {rows} of its rows"));
        // A cut inside a number can leave a repeat, as when 24 becomes 2.
        format!("{message}\nLook for a cut-off file, {CAUSES_OF_A_REPEAT}.")
    }

    fn misshapen(&self, number: u32, flaw: &str) -> String {
        let side = self.side;
        format!("found {number} twice in the {side}×{side} board that starts here, which {flaw}")
    }

    fn top_rows(&self, board: usize, rows: usize) -> &[u32] {
        &self.cells[board * self.side * self.side..][..rows * self.side]
    }

    fn error_at(&self, board: usize, message: String) -> Diagnostic {
        let top_row = rows(self.below_draws).nth(board * self.side).expect("the row has been read");
        error(self.text, top_row, message)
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
