//! Likelier causes, to report in place of the grammar's error. They never refuse a file themselves.

use super::error;
use super::lines::{CONFLICT_MARKER, has_comma, is_blank, lines, number, rows, split_line, words};
use crate::diagnostic::{Diagnostic, check_input};

/// Names the files that people have in place of an input.
pub fn wrong_file(text: &str) -> Option<Diagnostic> {
    let (first, _) = split_line(text.trim_start());
    if first.contains('\0') {
        Some(error(text, first, "this is a binary file, or UTF-16 without a byte order mark"))
    } else if let Err(no_input) = check_input(text) {
        Some(no_input)
    } else {
        let mut first_words = rows(text).filter_map(|row| words(row).next());
        let marker = first_words.find(|word| is_conflict_marker(word))?;
        let advice = "keep one side, and delete the markers";
        Some(error(text, marker, format!("this is an unresolved merge conflict: {advice}")))
    }
}

/// Git makes a marker longer after a rename. Other days' inputs have such a run among their arrows
/// or brackets, so the word must hold nothing else.
fn is_conflict_marker(word: &str) -> bool {
    word.starts_with(CONFLICT_MARKER) && word.chars().all(|c| c == '<')
}

/// Points at the first row `below` the line of `draws`, if they seem to be wrapped onto it. There
/// are two signs.
///
/// ```text
/// 7,4,9,
/// 5,11        It has a comma and the first board has none. It is right under the draws,
/// 22 13       or is not as long as a row.
///  8  2
///
/// 7 4 9 5
/// 11 17 23    It is right under the draws, and no line fits a board until after a blank one.
///
/// 22 13
///  8  2
/// ```
pub fn more_draws(text: &str, draws: &str, below: &str) -> Option<Diagnostic> {
    let first = rows(below).next().filter(|row| Look::of(row).count > 0)?;
    let model = row_of_first_board(draws, below)?;
    let fits_a_board = |line| words(line).count() == model.count;
    let (line_under_draws, _) = split_line(below);
    let is_right_under = !is_blank(line_under_draws);

    let is_wrapped = if has_comma(first) && !model.has_comma {
        is_right_under || !fits_a_board(first)
    } else {
        let (end, boards) = lines(below).find(|&(line, _)| is_blank(line) || fits_a_board(line))?;
        is_right_under && is_blank(end) && rows(boards).next().is_some_and(fits_a_board)
    };
    let advice = "if the draws are wrapped, join them into one line";
    is_wrapped.then(|| error(text, first, format!("expected a row of a board: {advice}")))
}

#[derive(Clone, Copy, PartialEq)]
struct Look {
    /// How many numbers the line starts with: none for `Board 1`, and one for `3 boards`.
    count: usize,
    has_comma: bool,
}

impl Look {
    fn of(line: &str) -> Self {
        Self { count: words(line).map_while(number).count(), has_comma: has_comma(line) }
    }
}

/// Looks for N rows of N numbers, and no further, so that damage below cannot sway the guess.
fn row_of_first_board(draws: &str, below: &str) -> Option<Look> {
    // Wrapped draws can make a square too, but their lines are about as long as the first.
    let draws = Look::of(draws);
    let may_be_draws = |line: &&str| {
        let look = Look::of(line);
        look.has_comma == draws.has_comma && look.count > draws.count / 2
    };
    let rest = lines(below).map(|(line, _)| line).skip_while(may_be_draws);

    let (mut previous, mut rows_alike) = (None, 0);
    rest.filter(|line| !is_blank(line)).map(Look::of).find(|&look| {
        rows_alike = if previous == Some(look) { rows_alike + 1 } else { 1 };
        previous = Some(look);
        look.count > 1 && rows_alike == look.count
    })
}
