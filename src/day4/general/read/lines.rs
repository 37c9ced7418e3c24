//! How lines are told apart, and split into words.

use std::iter;

/// In much of Europe, a spreadsheet saves a semicolon in place of each comma.
pub const COMMAS: [char; 2] = [',', ';'];
/// What a spreadsheet puts between cells that may hold a comma of their own.
pub const CELL_MARKS: [char; 3] = [';', '"', '\t'];

/// Each line, with the text that follows it.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    iter::successors(Some(split_line(text)), |(_, rest)| {
        (!rest.is_empty()).then(|| split_line(rest))
    })
}

/// Drops the line end, which is LF, CRLF or CR.
pub fn split_line(text: &str) -> (&str, &str) {
    let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
    let (line, rest) = text.split_at(end.unwrap_or(text.len()));
    let rest = rest.strip_prefix('\r').unwrap_or(rest);
    (line, rest.strip_prefix('\n').unwrap_or(rest))
}

/// The lines that are not blank.
pub fn rows(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !is_blank(line))
}

/// A line without a digit holds no number, so skipping it loses none. That makes `boards:` and
/// `-----` as blank as an empty line.
pub fn is_blank(line: &str) -> bool {
    !line.contains(is_digit)
}

/// Draws with a typo or a label in them are no title, so that they are reported and not skipped.
pub fn is_title(line: &str) -> bool {
    !looks_like_draws(line) && line.contains(char::is_alphabetic)
}

fn looks_like_draws(line: &str) -> bool {
    // Here a semicolon only separates words, so that `Day 4; part 1; try 2` is a title.
    let commas = line.match_indices(',').filter(|&(comma, _)| ends_like_a_draw(&line[..comma]));
    let numbers = line.split(CELL_MARKS).flat_map(str::split_whitespace).filter_map(number);
    has_at_least(2, commas) || has_at_least(10, numbers)
}

fn has_at_least(count: usize, items: impl Iterator) -> bool {
    items.take(count).count() == count
}

/// `7` and `"7"` do, but not the quoted title `"December 4, 2021"`.
fn ends_like_a_draw(text: &str) -> bool {
    let text = text.trim_end();
    let quoted = text.strip_suffix('"').and_then(|inside| inside.rsplit('"').next());
    text.ends_with(is_digit) || quoted.and_then(number).is_some()
}

/// What stands between the whitespace, the commas and a spreadsheet's double quotes.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

pub fn is_separator(c: char) -> bool {
    c == ',' || CELL_MARKS.contains(&c) || c.is_whitespace()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn number(word: &str) -> Option<u32> {
    // `parse` would take a plus sign.
    word.parse().ok().filter(|_| !word.starts_with('+'))
}
