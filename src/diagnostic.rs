//! For any day: an error that points at its place in the input, and a function that checks and
//! cleans the input.

#![forbid(unsafe_code)]
#![doc(test(attr(forbid(unsafe_code))))]
#![warn(clippy::pedantic, missing_docs)]

mod input;

use std::error::Error;
use std::fmt;
use std::ops::Range;

use annotate_snippets::renderer::DEFAULT_LINE_NUM_STYLE;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

pub use self::input::check_input;

/// About how many bytes are shown of a fault, and of the text on each side of it.
const WINDOW: usize = 40;

/// A message, and the place in the input that it is about, if there is one.
///
/// The snippet stays short, and control characters are escaped, whatever the input holds. `Debug`
/// prints the same as `Display`, because that is how cargo-aoc prints errors.
///
/// ```
/// use aoc2021::diagnostic::Diagnostic;
///
/// let input = "1 2\n3 four";
/// let word = input.split_whitespace().last().unwrap();
/// let error = Diagnostic::at(input, word, "expected a number");
///
/// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
/// assert_eq!(error.to_string(), "\
/// line 2, column 3: expected a number
///   |
/// 2 | 3 four
///   |   ^^^^");
/// ```
#[derive(Clone)]
pub struct Diagnostic {
    message: String,
    place: Option<Box<Place>>,
}

#[derive(Clone)]
struct Place {
    line: usize,
    column: usize,
    /// The printable part of the line around the fault.
    excerpt: String,
    fault: Range<usize>,
}

impl Diagnostic {
    /// An error about the input as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        let printable_line = |line: &str| line.chars().map(printable).collect::<String>();
        let message = message.into().lines().map(printable_line).collect::<Vec<_>>().join("\n");
        Self { message, place: None }
    }

    /// An error about `fault`, a slice of `input` such as `lines` or `split` returns. A string
    /// from anywhere else gives an error without a place.
    pub fn at(input: &str, fault: &str, message: impl Into<String>) -> Self {
        Self { place: Place::find(input, fault).map(Box::new), ..Self::new(message) }
    }

    /// What is wrong, without the place.
    #[must_use]
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line of the fault, from 1. LF, CRLF and CR each end a line.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The column of the fault, in characters, from 1.
    #[must_use]
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    /// The error as the compiler would show it for the file at `path`, with ANSI colours.
    /// In `path`, it escapes control characters, all whitespace but the space, and the common
    /// zero-width and text direction marks.
    #[must_use]
    pub fn colored_report(&self, path: &str) -> String {
        // Unlike the input, a name must show a tab for what it is.
        let path: String = path.chars().map(escape).collect();
        let title = Group::with_title(Level::ERROR.primary_title(&self.message));
        let title = Renderer::styled().render(&[title]);
        let arrow = format!("{DEFAULT_LINE_NUM_STYLE}-->{DEFAULT_LINE_NUM_STYLE:#}");
        let Some(place @ Place { line, column, .. }) = self.place.as_deref() else {
            return format!("{title}\n {arrow} {path}");
        };
        // The renderer would count the column from the start of the excerpt, not of the line.
        let indent = " ".repeat(line.to_string().len());
        let snippet = place.snippet(Renderer::styled());
        format!("{title}\n{indent}{arrow} {path}:{line}:{column}\n{snippet}")
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(place) = &self.place else { return f.write_str(&self.message) };
        let snippet = place.snippet(Renderer::plain());
        write!(f, "line {}, column {}: {}\n{snippet}", place.line, place.column, self.message)
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for Diagnostic {}

impl Place {
    fn find(input: &str, fault: &str) -> Option<Self> {
        let start = offset_in(input, fault)?;
        let (before, rest) = input.split_at_checked(start)?;
        if fault.len() > rest.len() {
            return None;
        }
        let rest_of_line = rest.split(['\n', '\r']).next()?;
        // The framework trims a CRLF file's last LF, and `lines` then keeps the CR. If that
        // were hidden, the fault would look right.
        let (fault, right) = if fault == rest && fault.strip_suffix('\r') == Some(rest_of_line) {
            (fault, "")
        } else {
            rest_of_line.split_at_checked(fault.len().min(rest_of_line.len()))?
        };
        let left = before.trim_start_matches('\u{feff}').rsplit(['\n', '\r']).next()?;

        let mut excerpt: String = window(left.chars().rev()).into_iter().rev().collect();
        let fault_start = excerpt.len();
        excerpt.extend(window(fault.chars()));
        let fault = fault_start..excerpt.len();
        excerpt.extend(window(right.chars()));
        Some(Self { line: line_number(before), column: left.chars().count() + 1, excerpt, fault })
    }

    fn snippet(&self, renderer: Renderer) -> String {
        let underline = AnnotationKind::Primary.span(self.fault.clone());
        let snippet = Snippet::source(&self.excerpt).line_start(self.line).annotation(underline);
        // The excerpt is short already, and must not be cut again.
        renderer.term_width(1000).render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}

/// Where `slice` starts, in bytes. For a string from anywhere else, it is `None` or past the end.
pub(crate) fn offset_in(text: &str, slice: &str) -> Option<usize> {
    slice.as_ptr().addr().checked_sub(text.as_ptr().addr())
}

/// The number of the line on which `text` ends.
pub(crate) fn line_number(text: &str) -> usize {
    let line_ends = text.bytes().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
    line_ends - text.matches("\r\n").count() + 1
}

/// A piece of input for a message: in backticks, printable and cut short.
#[allow(dead_code, reason = "no day has to quote its input")]
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", window(text.chars()).concat())
}

/// The first few characters, made printable, and then `...` if there are more.
fn window(chars: impl Iterator<Item = char>) -> Vec<String> {
    let (mut pieces, mut length) = (Vec::new(), 0);
    for piece in chars.map(printable) {
        length += piece.len();
        if length > WINDOW {
            pieces.push("...".to_owned());
            break;
        }
        pieces.push(piece);
    }
    pieces
}

/// In the input, a tab or a no-break space is shown as the gap that it looks like.
fn printable(c: char) -> String {
    escape(if matches!(c, '\t' | '\u{a0}') { ' ' } else { c })
}

/// Escapes control characters, all whitespace but the space, and the marks listed here. Other
/// invisible characters pass. `escape_debug` has no fixed rule for what it escapes.
fn escape(c: char) -> String {
    let is_invisible_or_directional = matches!(
        c,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}'
    );
    if c.is_control() || (c.is_whitespace() && c != ' ') || is_invisible_or_directional {
        c.escape_default().to_string()
    } else {
        c.to_string()
    }
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::Diagnostic;

    #[test]
    fn a_long_line_is_cut_around_the_fault_and_keeps_its_column() {
        let input = format!("{}{}\x1b{}", "\n".repeat(9), "é".repeat(999), "b".repeat(999));
        let fault = input.matches('\x1b').next().unwrap();
        let report = Diagnostic::at(&input, fault, "found \x1b").colored_report("in.txt");
        let expected = r"error: found \u{1b}
  --> in.txt:10:1000
   |
10 | ...éééééééééééééééééééé\u{1b}bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb...
   |                        ^^^^^^";
        assert_eq!(strip_str(&report).to_string(), expected);
    }

    #[test]
    fn a_path_has_its_control_characters_escaped_but_not_its_quotes_or_backslashes() {
        let input = "x";
        let plain = "\\\\host\\new\\'a' \"b\" donne\u{301}es.txt";
        for (path, shown) in
            [("a\r\n\t\x1b[2J\u{a0}\u{202e}", r"a\r\n\t\u{1b}[2J\u{a0}\u{202e}"), (plain, plain)]
        {
            for error in [Diagnostic::new("no"), Diagnostic::at(input, input, "no")] {
                let report = error.colored_report(path);
                assert!(report.contains(&format!(" {shown}")), "{report}");
            }
        }
    }

    #[test]
    fn a_path_a_message_and_a_snippet_escape_the_same_characters() {
        let hidden = "\0\x7f\u{85}\u{ad}\u{61c}\u{2003}\u{200b}\u{200f}\u{2028}\u{202a}\u{202e}\
                      \u{2060}\u{206f}\u{3000}\u{feff}";
        let escaped = hidden.chars().map(|c| (c, c.escape_unicode().to_string()));
        let unchanged = "é\u{301}\u{2010}\u{2070}\u{fe0f}第🎄".chars().map(|c| (c, c.to_string()));
        for (c, shown) in escaped.chain(unchanged) {
            let text = format!("a{c}b");
            let report = Diagnostic::at(&text, &text, &text).colored_report(&text);
            assert_eq!(report.matches(&format!("a{shown}b")).count(), 3, "{report}");
        }
    }

    #[test]
    fn tabs_and_quotes_show_as_they_look() {
        let input = "'a'\t\"b\"\u{a0}\\c";
        let error = Diagnostic::at(input, &input[input.len() - 1..], "no").to_string();
        assert!(error.ends_with("1 | 'a' \"b\" \\c\n  |          ^"), "{error}");
    }

    #[test]
    fn a_fault_shows_the_lone_cr_that_ends_the_input() {
        for (last_line, shown) in [("482", r"482\r"), ("", r"\r")] {
            let input = format!("7\r\n{last_line}\r");
            let error = Diagnostic::at(&input, input.lines().last().unwrap(), "no").to_string();
            let underline = "^".repeat(shown.len());
            assert_eq!(error, format!("line 2, column 1: no\n  |\n2 | {shown}\n  | {underline}"));
        }
    }

    #[test]
    fn any_other_line_end_stays_hidden() {
        for (input, fault) in [
            ("482\r", "482"),
            ("482\n", "482\n"),
            ("482\r\n", "482\r"),
            ("482\r\n", "482\r\n"),
            ("482\r7", "482\r"),
            ("482\r\n7\r", "482\r\n7\r"),
        ] {
            let error = Diagnostic::at(input, &input[..fault.len()], "no").to_string();
            assert!(error.ends_with("1 | 482\n  | ^^^"), "{input:?}: {error}");
        }
    }

    #[test]
    fn every_slice_of_the_input_has_a_place() {
        let input = "\u{feff}a é\r\n\n🎄\rb";
        let bounds: Vec<_> = (0..=input.len()).filter(|&at| input.is_char_boundary(at)).collect();
        for &start in &bounds {
            for &end in bounds.iter().filter(|&&end| end >= start) {
                let error = Diagnostic::at(input, &input[start..end], "no");
                assert!(error.to_string().starts_with("line "), "{start}..{end}");
            }
        }
        let last = Diagnostic::at(input, &input[input.len()..], "no");
        assert_eq!((last.line(), last.column()), (Some(4), Some(2)));
    }

    #[test]
    fn a_string_from_elsewhere_has_no_place() {
        let text = "before|input|after";
        // The last three overlap the input, or begin just where it ends.
        for other in [&text[..6], &text[13..], &text[6..9], &text[9..13], &text[12..]] {
            let error = Diagnostic::at(&text[7..12], other, "no");
            assert_eq!((error.line(), error.to_string().as_str()), (None, "no"));
        }
    }
}
