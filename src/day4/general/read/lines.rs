//! How lines are told apart, and split into words.

use std::iter;

/// In much of Europe, a spreadsheet saves a semicolon in place of each comma.
pub const COMMAS: [char; 2] = [',', ';'];
/// A line with this is neither blank nor a title, or both sides of the conflict would be played.
pub const CONFLICT_MARKER: &str = "<<<<<<<";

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
pub fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !is_blank(line))
}

/// A line without a digit holds no number, so skipping it loses none. That makes `boards:` and
/// `-----` as blank as an empty line.
pub fn is_blank(line: &str) -> bool {
    !line.contains(is_digit) && !line.contains(CONFLICT_MARKER)
}

/// Draws with a typo or a label in them are no title, so that they are reported and not skipped.
pub fn is_title(line: &str) -> bool {
    !has_three_numbers_in_a_row(line)
        && line.contains(char::is_alphabetic)
        && !line.contains(CONFLICT_MARKER)
}

fn has_three_numbers_in_a_row(line: &str) -> bool {
    let mut in_a_row = 0;
    words(line).any(|word| {
        in_a_row = if number(word).is_some() { in_a_row + 1 } else { 0 };
        in_a_row == 3
    })
}

pub fn has_comma(line: &str) -> bool {
    line.contains(COMMAS)
}

/// What stands between the spaces, the commas and a spreadsheet's double quotes.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

pub fn is_separator(c: char) -> bool {
    COMMAS.contains(&c) || c == '"' || is_space(c)
}

/// Joining two files leaves the second one's byte order mark inside the text.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn number(word: &str) -> Option<u32> {
    // `parse` would take a plus sign.
    word.parse().ok().filter(|_| !word.starts_with('+'))
}
