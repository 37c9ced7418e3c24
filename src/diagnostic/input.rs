//! Refuses the texts that are no input, and cleans all others.

use std::borrow::Cow;

use super::Diagnostic;

const CURE: &str = "If this input is a file, delete it, as cargo-aoc fetches only a missing one. \
                    Then fetch it again.";

/// Returns the text of an input with no byte order mark, LF for CRLF, and no line ends at its end.
/// Spaces stay, and so do line ends that are only a CR. A file as the site sends it is borrowed.
///
/// It refuses what people have in place of an input: nothing, a web page or a failed download. It
/// judges by the first line with text, even if an input stands below that line.
///
/// # Errors
///
/// If `text` is empty or only whitespace, or if that line, in any letter case:
///
/// - starts with `<!doctype`, `<html` or `404 Not Found`, or
/// - contains `please log in` or `before it unlocks`, as the site's replies do.
pub fn check_input(text: &str) -> Result<Cow<'_, str>, Diagnostic> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    let first_line = text.trim_start().split(['\n', '\r']).next().unwrap_or_default().trim_end();
    if first_line.is_empty() {
        Err(Diagnostic::new(format!("the input is empty\n{CURE}")))
    } else if let Some(cause) = why_no_input(first_line) {
        Err(Diagnostic::at(text, first_line, format!("{cause}\n{CURE}")))
    } else {
        Ok(with_line_feeds(text))
    }
}

fn why_no_input(first_line: &str) -> Option<&'static str> {
    let line = first_line.to_ascii_lowercase();
    if line.starts_with("<!doctype") || line.starts_with("<html") {
        Some("this is a web page (HTML), not a puzzle input")
    } else if line.contains("please log in") {
        Some(
            "the download failed: the session token is missing or expired\n\
             Set it with `cargo aoc credentials TOKEN`.",
        )
    } else if line.contains("before it unlocks") {
        Some("the download failed: the day had not unlocked yet")
    } else if line.starts_with("404 not found") {
        Some("the download failed: the address is wrong, perhaps by a zero before the day's number")
    } else {
        None
    }
}

/// Drops every CR before a line feed, not just the last. In our program, a day cleans text that is
/// clean already, and a second pass must not change it.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if !text.contains("\r\n") {
        return Cow::Borrowed(text);
    }
    let mut clean = String::with_capacity(text.len());
    for line in text.split('\n') {
        clean.push_str(line.trim_end_matches('\r'));
        clean.push('\n');
    }
    clean.pop();
    Cow::Owned(clean)
}

#[cfg(test)]
mod tests {
    use std::borrow::Cow;

    use super::check_input;

    #[test]
    fn a_byte_order_mark_hides_no_wrong_file() {
        let place = |text| check_input(text).map_err(|error| (error.line(), error.column()));
        assert_eq!(place("\u{feff}\r"), Err((None, None)));
        assert_eq!(place("\u{feff} <html>"), Err((Some(1), Some(2))));
    }

    #[test]
    fn only_marks_and_line_ends_change_and_only_once() {
        for (saved, clean) in [
            ("a\r\n\r\nb\r\n\r\n", "a\n\nb"),
            // cargo-aoc trims the last LF, and leaves its CR.
            ("\u{feff}a\r\n\r\nb\r", "a\n\nb"),
            ("\u{feff}\u{feff}a\r\r\nb\nc\r\r\n", "a\nb\nc"),
            ("\r\n  a \r\n\tb \r\n \r\n", "\n  a \n\tb \n "),
            ("a\rb\u{feff}\r\nc", "a\rb\u{feff}\nc"),
        ] {
            assert_eq!(check_input(saved).unwrap(), clean);
            assert_eq!(check_input(clean).unwrap(), clean);
        }
    }

    #[test]
    fn a_file_as_the_site_sends_it_is_borrowed() {
        assert!(matches!(check_input(" a\n\nb \n"), Ok(Cow::Borrowed(" a\n\nb "))));
    }
}
