//! Finds the row of a whole input that has lost or gained a digit.

use super::error;
use super::lines::{is_digit, rows};
use crate::day4::general::GeneralGame;
use crate::diagnostic::Diagnostic;

/// The size of a whole input. Other games are often typed by hand.
const BOARDS: usize = 100;
const SIDE: usize = 5;

pub fn check_alignment(text: &str, boards: &str, game: &GeneralGame) -> Result<(), Diagnostic> {
    if (game.board_count(), game.side()) != (BOARDS, SIDE) {
        return Ok(());
    }
    let mut out_of_line = rows(boards).filter(|row| !is_in_line(row.trim()));
    // A second such row shows that the file has another layout, so the search ends there.
    let (Some(row), None) = (out_of_line.next(), out_of_line.next()) else { return Ok(()) };
    let message = "only this row is out of line, so a digit may be lost or extra\n\
                   Save the input again. If the row is right, add a space between two numbers \
                   of any other row, which turns this check off.";
    Err(error(text, row, message))
}

/// Whether `row` matches `\d\d?(\s[ \d]\d){4}`.
fn is_in_line(row: &str) -> bool {
    let after_first = row.trim_start_matches(is_digit);
    let first_width = row.len() - after_first.len();
    let mut chars = after_first.chars();
    let others_fit = (1..SIDE).all(|_| {
        chars.next().is_some_and(char::is_whitespace)
            && chars.next().is_some_and(|tens| tens == ' ' || is_digit(tens))
            && chars.next().is_some_and(is_digit)
    });
    matches!(first_width, 1 | 2) && others_fit && chars.next().is_none()
}
