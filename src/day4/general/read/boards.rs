//! The rows below the draws, to the cells of whole boards.

use super::lines::{COMMAS, has_comma, is_blank, rows, split_line, words};
use super::shape::Boards;
use super::{error, read_number};
use crate::diagnostic::{Diagnostic, line_number, offset_in};

/// Returns the side, which the first row sets, and the cells. Every `side` rows make a board.
pub fn read_boards(text: &str, below_draws: &str) -> Result<(usize, Vec<u32>), Diagnostic> {
    let no_boards = || Diagnostic::new("there are no boards: the input ends after the draws");
    let first_row = rows(below_draws).next().ok_or_else(no_boards)?;
    let side = words(first_row).count();
    let comma = first_row.bytes().find(|&byte| COMMAS.contains(&char::from(byte)));
    let gap = comma.unwrap_or(b'\t');

    // A cell takes two bytes or more, with its separator. Filling is faster than pushing.
    let mut cells = vec![0; below_draws.len().div_ceil(2)];
    let (mut run_start, mut row_count) = (0, 0);
    let mut rest = below_draws;
    while !rest.is_empty() {
        let (above, room) = cells.split_at_mut(row_count * side);
        let row = match plain_row(rest, gap, room) {
            Some(row) => row,
            None => any_row(text, rest, room)?,
        };
        rest = row.after;
        if row.count == 0 {
            Boards { text, below_draws, side, cells: above }.check_run(run_start..row_count)?;
            run_start = row_count;
            continue;
        }
        if row.has_comma != comma.is_some() {
            return Err(wrong_commas(text, &row, first_row));
        }
        if row.count != side || side == 1 {
            return Err(wrong_length(text, &row, first_row, side));
        }
        row_count += 1;
    }
    cells.truncate(row_count * side);
    let boards = Boards { text, below_draws, side, cells: &cells };
    boards.check_run(run_start..row_count)?;
    boards.expect_whole_boards(row_count)?;
    Ok((side, cells))
}

/// A line whose `count` cells have been read, and the text after it. A blank line has no cells.
struct Row<'a> {
    line: &'a str,
    count: usize,
    has_comma: bool,
    after: &'a str,
}

fn any_row<'a>(text: &str, rest: &'a str, cells: &mut [u32]) -> Result<Row<'a>, Diagnostic> {
    let (line, after) = split_line(rest);
    let mut count = 0;
    if !is_blank(line) {
        for word in words(line) {
            cells[count] = read_number(text, word)?;
            count += 1;
        }
    }
    Ok(Row { line, count, has_comma: has_comma(line), after })
}

/// A shortcut for [`any_row`]. It takes a line of short numbers, spaces and `gap`s, and declines
/// any other. The `gap` is a tab, a comma or a semicolon: matching all three is much slower.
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
                let line = &rest[..rest.len() - unread.len()];
                let has_comma = gap != b'\t' && line.bytes().any(|byte| byte == gap);
                let after = &rest[rest.len() - after.len()..];
                return Some(Row { line, count, has_comma, after });
            }
            _ => return None,
        }
    }
}

fn wrong_commas(text: &str, row: &Row<'_>, first_row: &str) -> Diagnostic {
    let (with, causes) = if row.has_comma {
        ("without", "more draws, a board that is commented out, or decimal commas")
    } else {
        (
            "with",
            "a row that is cut short, a mix of separators, or wrapped draws that you must join",
        )
    };
    let message = format!(
        "expected a row {with} a comma or semicolon, as on line {}\n\
         Look for {causes}. Either every row has a comma or semicolon, or none has.",
        line_of(text, first_row),
    );
    error(text, row.line, message)
}

fn wrong_length(text: &str, row: &Row<'_>, first_row: &str, side: usize) -> Diagnostic {
    let expected = if side > 1 {
        format!("{side} numbers, as on line {}", line_of(text, first_row))
    } else {
        "2 or more numbers".to_owned()
    };
    error(text, row.line, format!("expected a row of {expected}, found {}", row.count))
}

fn line_of(text: &str, row: &str) -> usize {
    let start = offset_in(text, row).expect("a row is a slice of the text");
    line_number(&text[..start])
}
