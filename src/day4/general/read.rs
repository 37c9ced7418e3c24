//! The general reader: any form of a game to its numbers, and the only source of syntax errors.
//!
//! The grammar is in the docs of [`parse`](crate::day4::parse).

mod boards;
mod counter;
mod lines;

use self::boards::read_boards;
use self::lines::{
    CELL_MARKS, COMMAS, is_blank, is_separator, is_title, lines, number, rows, split_line, words,
};
use super::{GeneralGame, MAX_DRAWS};
use crate::diagnostic::{Diagnostic, quote};

pub fn read(text: &str) -> Result<GeneralGame, Diagnostic> {
    read_game(text).map_err(|error| wrong_file(text).unwrap_or(error))
}

fn read_game(text: &str) -> Result<GeneralGame, Diagnostic> {
    let Some((line, below)) = lines(text).find(|(line, _)| !is_blank(line) && !is_title(line))
    else {
        let (first, _) = split_line(text.trim_start());
        return Err(not_draws(text, first, &quote(first)));
    };
    let draws = read_draws(text, line)?;
    // Decimal commas would make this row look like wrapped draws, or the draws like a row.
    refuse_decimal_commas(text, rows(below).next().unwrap_or_default())?;
    let boards = if is_a_row(line, draws.len(), below) {
        Err(not_draws(text, line, "a row of a board: the draws are missing"))
    } else {
        read_boards(text, below)
    };
    let (side, cells) = boards.map_err(|fault| match more_draws(below) {
        Some(line) => {
            let advice = "if the draws are wrapped, join them into one line";
            error(text, line, format!("expected a row like the last: {advice}"))
        }
        None => fault,
    })?;
    Ok(GeneralGame::new(draws, side, cells))
}

/// Names the files that people have in place of an input.
fn wrong_file(text: &str) -> Option<Diagnostic> {
    let (first, _) = split_line(text.trim_start());
    let lowercase = first.to_ascii_lowercase();
    if first.is_empty() {
        Some(Diagnostic::new("the input is empty"))
    } else if first.contains('\0') {
        Some(error(text, first, "this is a binary file, or UTF-16 without a byte order mark"))
    } else if lowercase.starts_with("<!doctype") || lowercase.starts_with("<html") {
        Some(error(text, first, "this is a web page (HTML), not a puzzle input"))
    } else if lowercase.contains("please log in") {
        Some(error(text, first, "the download failed: the session token is missing or expired"))
    } else {
        None
    }
}

fn read_draws(text: &str, line: &str) -> Result<Vec<u32>, Diagnostic> {
    let mut draws = Vec::with_capacity(line.len().div_ceil(2));
    if line.contains(COMMAS) {
        refuse_decimal_commas(text, line)?;
        for item in line.trim_end_matches(is_separator).split(COMMAS) {
            let draw = match number(item) {
                Some(draw) => draw,
                None => spaced_draw(text, item)?,
            };
            draws.push(draw);
        }
    } else if words(line).nth(1).is_none() {
        return Err(not_draws(text, line, &quote(line.trim())));
    } else {
        for word in words(line) {
            draws.push(number(word).ok_or_else(|| not_a_number(text, word))?);
        }
    }
    if draws.len() > MAX_DRAWS {
        return Err(error(text, line, format!("expected at most {MAX_DRAWS} draws")));
    }
    Ok(draws)
}

/// Reads what stands between two commas, when that is not just a number.
fn spaced_draw(text: &str, item: &str) -> Result<u32, Diagnostic> {
    let mut item_words = words(item);
    let Some(word) = item_words.next() else {
        let message = "a draw is missing: expected a number, found a separator";
        return Err(error(text, item.trim_start(), message));
    };
    let draw = number(word).ok_or_else(|| not_a_number(text, word))?;
    if let Some(next) = item_words.next() {
        let message = format!("expected a comma between draws, found {}", quote(next));
        return Err(error(text, next, message));
    }
    Ok(draw)
}

/// The zeros of `22,0;13,0` or `"22,0","13,0"` would be read as draws or cells.
fn refuse_decimal_commas(text: &str, line: &str) -> Result<(), Diagnostic> {
    let numbers = line.trim_matches(is_separator);
    // One search for each mark is faster than one search for any.
    if numbers.contains(',') && CELL_MARKS.iter().any(|&mark| numbers.contains(mark)) {
        for cell in line.split(CELL_MARKS).map(str::trim) {
            let Some((whole, fraction)) = cell.split_once(',') else { continue };
            if number(whole).is_some() && number(fraction) == Some(0) {
                return Err(error(text, cell, "expected whole numbers, found decimal commas"));
            }
        }
    }
    Ok(())
}

/// The first line below the draws, if they seem to be wrapped onto it. There are two signs.
///
/// ```text
/// 7,4,9,
/// 5,11        It has a comma, and the last row has none.
/// 22 13
///  8  2
///
/// 7 4 9 5
/// 11 17 23    It is right under the draws, and no line fits a board until after a blank one.
///
/// 22 13
///  8  2
/// ```
fn more_draws(below: &str) -> Option<&str> {
    let (first, last) = (rows(below).next()?, rows(below).next_back()?);
    if first.contains(COMMAS) && !last.contains(COMMAS) {
        return Some(first);
    }
    let (right_below, _) = split_line(below);
    if is_blank(right_below) {
        return None;
    }
    let side = words(last).count();
    let fits_a_board = |line| words(line).count() == side;
    let (end, boards) = lines(below).find(|&(line, _)| is_blank(line) || fits_a_board(line))?;
    (is_blank(end) && rows(boards).next().is_some_and(fits_a_board)).then_some(first)
}

/// Whether `line`, with its `count` numbers, is the top row of a file that has no draws.
///
/// ```text
/// 22 13    A row: it has no comma, and is no longer than the next line.
///  8  2
///
/// 22,13    A row: it looks like the next line, and the boards are one row short without it.
/// 8,2
/// ```
fn is_a_row(line: &str, count: usize, below: &str) -> bool {
    let Some(next) = rows(below).next() else { return false };
    if !line.contains(COMMAS) {
        return count <= words(next).count();
    }
    let looks_like_the_next = next.contains(COMMAS) && count == words(next).count();
    looks_like_the_next && (rows(below).count() + 1).is_multiple_of(count)
}

fn not_draws(text: &str, line: &str, found: &str) -> Diagnostic {
    error(text, line, format!("expected comma-separated draws, found {found}"))
}

fn not_a_number(text: &str, word: &str) -> Diagnostic {
    error(text, word, format!("expected a number from 0 to {}, found {}", u32::MAX, quote(word)))
}

#[cold]
fn error(text: &str, fault: &str, message: impl Into<String>) -> Diagnostic {
    Diagnostic::at(text, fault.trim_end(), message)
}
