//! The general reader: any form of a game to its numbers, and the only source of syntax errors.
//!
//! Titles come first, then a line of draws, then rows. A line without a digit is blank.

use std::iter;

use super::{GeneralGame, MAX_DRAWS};
use crate::diagnostic::{Diagnostic, quote};

pub fn read(text: &str) -> Result<GeneralGame, Diagnostic> {
    let game = read_draws(text).and_then(|(draws, rest)| {
        let (side, cells) = read_boards(text, rest)?;
        Ok(GeneralGame::new(draws, side, cells))
    });
    game.map_err(|error| wrong_file(text).unwrap_or(error))
}

/// Names the files that people have in place of an input.
fn wrong_file(text: &str) -> Option<Diagnostic> {
    let (first, _) = split_line(text.trim_start());
    if first.is_empty() {
        Some(Diagnostic::new("the input is empty"))
    } else if first.starts_with('<') {
        Some(error(text, first, "this is a web page (HTML), not a puzzle input"))
    } else if first.to_ascii_lowercase().contains("please log in") {
        Some(error(text, first, "the download failed: the session token is missing or expired"))
    } else {
        None
    }
}

/// Returns the draws, and the text after their line.
fn read_draws(text: &str) -> Result<(Vec<u32>, &str), Diagnostic> {
    let not_draws = |line, found: &str| {
        Err(error(text, line, format!("expected comma-separated draws, found {found}")))
    };
    let Some((line, rest)) = lines(text).find(|(line, _)| !is_blank(line) && !is_title(line))
    else {
        let (first, _) = split_line(text.trim_start());
        return not_draws(first, &quote(first));
    };

    let mut draws = Vec::with_capacity(line.len().div_ceil(2));
    if line.contains(',') {
        for item in line.trim_end_matches(|c: char| c == ',' || c.is_whitespace()).split([',']) {
            draws.push(number(item).map_or_else(|| spaced_draw(text, item), Ok)?);
        }
    } else if line.split_whitespace().nth(1).is_none() {
        return not_draws(line, &quote(line.trim()));
    } else {
        for word in line.split_whitespace() {
            draws.push(number(word).ok_or_else(|| not_a_number(text, word))?);
        }
        if next_row(rest).is_some_and(|(row, _)| row.split_whitespace().count() >= draws.len()) {
            return not_draws(line, "a row of a board: the draws are missing");
        }
    }
    if draws.len() > MAX_DRAWS {
        return Err(error(text, line, format!("expected at most {MAX_DRAWS} draws")));
    }
    Ok((draws, rest))
}

/// Reads what stands between two commas, when that is not just a number.
fn spaced_draw(text: &str, item: &str) -> Result<u32, Diagnostic> {
    let mut words = item.split_whitespace();
    let missing =
        || error(text, item.trim_start(), "a draw is missing: expected a number, found `,`");
    let word = words.next().ok_or_else(missing)?;
    let draw = number(word).ok_or_else(|| not_a_number(text, word))?;
    words.next().map_or(Ok(draw), |next| {
        Err(error(text, next, format!("expected a comma between draws, found {}", quote(next))))
    })
}

/// Returns the side, which the first row sets, and the cells. Every `side` rows make a board.
fn read_boards(text: &str, mut rest: &str) -> Result<(usize, Vec<u32>), Diagnostic> {
    let (first_row, side) = first_row(text, rest)?;
    let unfinished = |top_row, rows| {
        let message = format!("expected {side} rows in the board that starts here, found {rows}");
        Err(error(text, top_row, message))
    };

    // A cell takes two bytes or more, with its separator. Filling is faster than pushing.
    let (mut cells, mut filled) = (vec![0; rest.len().div_ceil(2)], 0);
    // The latest board's top row and its rows so far, and the rows since the last blank line.
    let (mut top_row, mut rows, mut run) = (first_row, 0, 0);
    while !rest.is_empty() {
        let Row { line, count, after } = match plain_row(rest, &mut cells[filled..]) {
            Some(row) => row,
            None => any_row(text, rest, &mut cells[filled..])?,
        };
        (rest, filled) = (after, filled + count);

        // A run of rows that crosses from one board into the next must hold whole boards, or else
        // a row is in the wrong place.
        if count == 0 {
            if run > rows && rows < side {
                return unfinished(top_row, rows);
            }
            run = 0;
        } else if count != side || count == 1 {
            return Err(wrong_length(text, line, count, first_row, side));
        } else if rows < side {
            (rows, run) = (rows + 1, run + 1);
        } else if run == 0 || run >= side {
            (top_row, rows, run) = (line, 1, run + 1);
        } else {
            return unfinished(top_row, side - run);
        }
    }
    cells.truncate(filled);
    if rows < side { unfinished(top_row, rows) } else { Ok((side, cells)) }
}

/// Returns the first row, and the number of cells in it.
fn first_row<'a>(text: &str, boards: &'a str) -> Result<(&'a str, usize), Diagnostic> {
    let no_boards = || Diagnostic::new("there are no boards: the input ends after the draws");
    let (row, rest) = next_row(boards).ok_or_else(no_boards)?;
    let side = row.split_whitespace().count();
    // A hundred such lines would pass for four boards of 25×25. A real one needs larger numbers.
    if side == 25
        && is_blank(split_line(rest).0)
        && boards.split_whitespace().filter_map(number).all(|number| number < 100)
    {
        let cause = "each board seems to be on one line, with its line breaks lost";
        return Err(error(text, row, format!("expected a row of 5 numbers, found 25: {cause}")));
    }
    Ok((row, side))
}

/// A line whose `count` cells have been read, and the text after it.
struct Row<'a> {
    line: &'a str,
    count: usize,
    after: &'a str,
}

fn any_row<'a>(text: &str, rest: &'a str, cells: &mut [u32]) -> Result<Row<'a>, Diagnostic> {
    let ((line, after), mut count) = (split_line(rest), 0);
    if !is_blank(line) {
        for word in line.split_whitespace() {
            cells[count] = number(word).ok_or_else(|| not_a_number(text, word))?;
            count += 1;
        }
    }
    Ok(Row { line, count, after })
}

/// A shortcut for [`any_row`]. It takes a line of short numbers and spaces, and declines any other.
fn plain_row<'a>(text: &'a str, cells: &mut [u32]) -> Option<Row<'a>> {
    let (mut rest, mut count) = (text.as_bytes(), 0);
    loop {
        // In a fixed window, the loop unrolls and nothing can overflow.
        let window = rest.first_chunk::<6>()?;
        let (mut number, mut digits) = (0, 0);
        while window.get(digits)?.is_ascii_digit() {
            number = number * 10 + u32::from(window[digits] - b'0');
            digits += 1;
        }
        if digits > 0 {
            cells[count] = number;
            count += 1;
        }
        let end = text.len() - rest.len() + digits;
        match &rest[digits..] {
            [b' ', after @ ..] => rest = after,
            [b'\r', b'\n', after @ ..] | [b'\n' | b'\r', after @ ..] => {
                return Some(Row {
                    line: &text[..end],
                    count,
                    after: &text[text.len() - after.len()..],
                });
            }
            _ => return None,
        }
    }
}

fn wrong_length(text: &str, row: &str, count: usize, first_row: &str, side: usize) -> Diagnostic {
    let expected = match error(text, first_row, "").line() {
        Some(line) if side > 1 => format!("{side} numbers, as on line {line}"),
        _ => "2 or more numbers".to_owned(),
    };
    error(text, row, format!("expected a row of {expected}, found {count}"))
}

fn number(word: &str) -> Option<u32> {
    // `parse` would take a plus sign.
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

fn not_a_number(text: &str, word: &str) -> Diagnostic {
    let hint = if word.contains(',') { ": only the one line of draws has commas" } else { "" };
    let found = quote(word);
    error(text, word, format!("expected a number from 0 to {}, found {found}{hint}", u32::MAX))
}

/// The first line that is not blank, with the text that follows it.
fn next_row(text: &str) -> Option<(&str, &str)> {
    lines(text).find(|(line, _)| !is_blank(line))
}

/// Each line, with the text that follows it.
fn lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    iter::successors(Some(split_line(text)), |(_, rest)| {
        (!rest.is_empty()).then(|| split_line(rest))
    })
}

/// Drops the line end, which is LF, CRLF or CR.
fn split_line(text: &str) -> (&str, &str) {
    let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
    let (line, rest) = text.split_at(end.unwrap_or(text.len()));
    let rest = rest.strip_prefix('\r').unwrap_or(rest);
    (line, rest.strip_prefix('\n').unwrap_or(rest))
}

fn is_blank(line: &str) -> bool {
    !line.contains(|c: char| c.is_ascii_digit())
}

/// With more commas it is the draws, so that a typo in them is reported and not skipped.
fn is_title(line: &str) -> bool {
    line.matches(',').nth(1).is_none() && line.contains(char::is_alphabetic)
}

#[cold]
fn error(text: &str, fault: &str, message: impl Into<String>) -> Diagnostic {
    Diagnostic::at(text, fault.trim_end(), message)
}
