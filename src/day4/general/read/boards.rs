//! The rows below the draws, to the cells of whole boards.

use std::collections::BTreeSet;

use super::counter::RowCounter;
use super::lines::{COMMAS, is_blank, number, rows, split_line, words};
use super::{error, not_a_number, refuse_decimal_commas};
use crate::diagnostic::{Diagnostic, line_number};

/// Returns the side, which the first row sets, and the cells. Every `side` rows make a board.
pub fn read_boards(text: &str, mut rest: &str) -> Result<(usize, Vec<u32>), Diagnostic> {
    let (first_row, side) = first_row(text, rest)?;
    let last_row = rows(rest).next_back().unwrap_or(first_row);
    let comma = last_row.bytes().find(|&byte| COMMAS.contains(&char::from(byte)));
    let gap = comma.unwrap_or(b'\t');

    // A cell takes two bytes or more, with its separator. Filling is faster than pushing.
    let mut cells = vec![0; rest.len().div_ceil(2)];
    let mut filled = 0;
    let mut counter = RowCounter::new(text, side, first_row);
    while !rest.is_empty() {
        let row = match plain_row(rest, gap, &mut cells[filled..]) {
            Some(row) => row,
            None => any_row(text, rest, comma.is_some(), &mut cells[filled..])?,
        };
        rest = row.after;
        if row.count == 0 {
            counter.end_run()?;
            continue;
        }
        if row.count != side || side == 1 {
            return Err(wrong_length(text, row.line, row.count, first_row, side));
        }
        counter.add_row(row.line)?;
        filled += row.count;
    }
    counter.expect_whole_board()?;
    cells.truncate(filled);
    Ok((side, cells))
}

/// Returns the first row, and the number of cells in it.
fn first_row<'a>(text: &str, boards: &'a str) -> Result<(&'a str, usize), Diagnostic> {
    let no_boards = || Diagnostic::new("there are no boards: the input ends after the draws");
    let row = rows(boards).next().ok_or_else(no_boards)?;
    let side = words(row).count();
    // A hundred such lines would pass for four boards of 25×25.
    if side == 25 && rows(boards).all(is_a_whole_site_board) {
        let cause = "each board seems to be on one line, with its line breaks lost";
        return Err(error(text, row, format!("expected a row of 5 numbers, found 25: {cause}")));
    }
    Ok((row, side))
}

/// Whether `row` is 25 different numbers below 100.
fn is_a_whole_site_board(row: &str) -> bool {
    let small_numbers = words(row).filter_map(number).filter(|&cell| cell < 100);
    words(row).count() == 25 && small_numbers.collect::<BTreeSet<_>>().len() == 25
}

/// A line whose `count` cells have been read, and the text after it. A blank line has no cells.
struct Row<'a> {
    line: &'a str,
    count: usize,
    after: &'a str,
}

fn any_row<'a>(
    text: &str,
    rest: &'a str,
    may_have_commas: bool,
    cells: &mut [u32],
) -> Result<Row<'a>, Diagnostic> {
    let (line, after) = split_line(rest);
    if is_blank(line) {
        return Ok(Row { line, count: 0, after });
    }
    if line.contains(COMMAS) {
        refuse_decimal_commas(text, line)?;
        if !may_have_commas {
            let message = "expected a row without commas or semicolons, like the last: \
                           only one line holds the draws";
            return Err(error(text, line, message));
        }
    }
    let mut count = 0;
    for word in words(line) {
        cells[count] = number(word).ok_or_else(|| not_a_number(text, word))?;
        count += 1;
    }
    Ok(Row { line, count, after })
}

/// A shortcut for [`any_row`]. It takes a line of short numbers, spaces and `gap`s, and declines
/// any other. A decimal comma needs a second kind of mark, so no such line has one.
fn plain_row<'a>(rest: &'a str, gap: u8, cells: &mut [u32]) -> Option<Row<'a>> {
    let (mut unread, mut count) = (rest.as_bytes(), 0);
    loop {
        // In a fixed window, the loop unrolls and nothing can overflow.
        let window = unread.first_chunk::<6>()?;
        let (mut number, mut digits) = (0, 0);
        while window.get(digits)?.is_ascii_digit() {
            number = number * 10 + u32::from(window[digits] - b'0');
            digits += 1;
        }
        if digits > 0 {
            cells[count] = number;
            count += 1;
        }
        unread = &unread[digits..];
        match unread {
            [next, after @ ..] if *next == b' ' || *next == gap => unread = after,
            [b'\r', b'\n', after @ ..] | [b'\n' | b'\r', after @ ..] => {
                return Some(Row {
                    line: &rest[..rest.len() - unread.len()],
                    count,
                    after: &rest[rest.len() - after.len()..],
                });
            }
            _ => return None,
        }
    }
}

fn wrong_length(text: &str, row: &str, count: usize, first_row: &str, side: usize) -> Diagnostic {
    let expected = if side > 1 {
        let first_row_start = first_row.as_ptr().addr() - text.as_ptr().addr();
        format!("{side} numbers, as on line {}", line_number(&text[..first_row_start]))
    } else {
        "2 or more numbers".to_owned()
    };
    error(text, row, format!("expected a row of {expected}, found {count}"))
}
