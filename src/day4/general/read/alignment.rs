//! Finds the rows that have lost or gained a digit, in a game of the site's size.

use std::array;
use std::str::Chars;

use super::error;
use super::lines::{is_digit, rows};
use crate::day4::site_size::{BOARDS, SIDE};
use crate::diagnostic::Diagnostic;

/// A file with more rows out of line is not damaged: it has no columns.
const MAX_DAMAGED_ROWS: usize = 10;

pub fn check_alignment(text: &str, boards: &str) -> Result<(), Diagnostic> {
    let mut chars = boards.chars();
    let mut out_of_line = (0..BOARDS * SIDE).filter(|_| !next_row_is_in_line(&mut chars));
    let Some(first) = out_of_line.next() else { return Ok(()) };
    if out_of_line.nth(MAX_DAMAGED_ROWS - 1).is_some() {
        return Ok(());
    }
    let row = rows(boards).nth(first).expect("the row has been read");
    let message = "this row is out of line, so a digit may be lost or extra\n\
                   Delete the file and get it again or, if the row is right, \
                   pad it like the others.";
    Err(error(text, row, message))
}

/// In a valid game, every `SIDE` numbers make a row. Looking for line ends too is much slower.
fn next_row_is_in_line(chars: &mut Chars<'_>) -> bool {
    let (_, first_width) = next_number(chars);
    let distances: [usize; SIDE - 1] = array::from_fn(|_| {
        let (gap, width) = next_number(chars);
        gap + width
    });
    first_width < distances[0] && distances.iter().all(|&distance| distance == distances[0])
}

/// The gap before the next number, and its width. Each loop also takes the character that ends it,
/// so both counts start at 1.
#[inline]
fn next_number(chars: &mut Chars<'_>) -> (usize, usize) {
    let (mut gap, mut width) = (1, 1);
    while chars.next().is_some_and(|c| !is_digit(c)) {
        gap += 1;
    }
    while chars.next().is_some_and(is_digit) {
        width += 1;
    }
    (gap, width)
}
