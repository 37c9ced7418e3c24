//! The rows below the draws, to the cells of whole boards.

use std::collections::BTreeSet;

use super::lines::{COMMAS, is_blank, number, rows, split_line, words};
use super::{error, not_a_number, refuse_decimal_commas};
use crate::diagnostic::{Diagnostic, line_number};

/// Returns the side, which the first row sets, and the cells. Every `side` rows make a board.
pub fn read_boards(text: &str, mut rest: &str) -> Result<(usize, Vec<u32>), Diagnostic> {
    let (first_row, side) = first_row(text, rest)?;
    let last_row = rows(rest).next_back().unwrap_or(first_row);
    let comma = last_row.bytes().find(|&byte| COMMAS.contains(&char::from(byte)));
    let gap = comma.unwrap_or(b'\t');
    let unfinished = |top_row, found| {
        let message = format!("expected {side} rows in the board that starts here, found {found}");
        Err(error(text, top_row, message))
    };

    // A cell takes two bytes or more, with its separator. Filling is faster than pushing.
    let (mut cells, mut filled) = (vec![0; rest.len().div_ceil(2)], 0);
    // These count rows from the first. A run is the rows between two blank lines. One that crosses
    // from board to board must hold whole boards, or else a row is in the wrong place.
    let (mut rows_read, mut board_start, mut run_start) = (0, 0, 0);
    let mut top_row = first_row;
    while !rest.is_empty() {
        let Row { line, count, after } = match plain_row(rest, gap, &mut cells[filled..]) {
            Some(row) => row,
            None => any_row(text, rest, comma.is_some(), &mut cells[filled..])?,
        };
        (rest, filled) = (after, filled + count);

        let board_is_whole = rows_read - board_start == side;
        let line_is_blank = count == 0;
        if line_is_blank {
            let run_has_crossed = run_start < board_start;
            if run_has_crossed && !board_is_whole {
                return unfinished(top_row, rows_read - board_start);
            }
            run_start = rows_read;
            continue;
        }
        if count != side || side == 1 {
            return Err(wrong_length(text, line, count, first_row, side));
        }
        if board_is_whole {
            let run_began_inside_board = board_start < run_start && run_start < rows_read;
            if run_began_inside_board {
                return unfinished(top_row, run_start - board_start);
            }
            (top_row, board_start) = (line, rows_read);
        }
        rows_read += 1;
    }
    if rows_read - board_start < side {
        return unfinished(top_row, rows_read - board_start);
    }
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

/// A line whose `count` cells have been read, and the text after it.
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
        let end = rest.len() - unread.len() + digits;
        match &unread[digits..] {
            [next, after @ ..] if *next == b' ' || *next == gap => unread = after,
            [b'\r', b'\n', after @ ..] | [b'\n' | b'\r', after @ ..] => {
                return Some(Row {
                    line: &rest[..end],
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
