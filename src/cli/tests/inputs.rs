//! Which files reach a day's solvers, and as what text.

use std::fs;

use super::{DAY_2, Folder, GOOD};
use crate::cli::Status;

const CURE: &str = "If this input is a file, delete it, as cargo-aoc fetches only a missing one. \
                    Then fetch it again.";

const LOG_IN: &str = "Puzzle inputs differ by user.  Please log in to get your puzzle input.";
const TOO_EARLY: &str = "Please don't repeatedly request this endpoint before it unlocks! \
                         The calendar countdown is synchronized";

fn report(cause: &str, line: usize, excerpt: &str) -> String {
    let underline = "^".repeat(excerpt.len());
    format!(
        "\
error: {cause}
       {CURE}
 --> [..]day1.txt:{line}:1
  |
{line} | {excerpt}
  | {underline}
"
    )
}

/// Each text, with the whole of its report.
fn refused() -> [(String, String); 8] {
    let empty = format!("error: the input is empty\n       {CURE}\n --> [..]day1.txt\n");
    let web_page = |excerpt| report("this is a web page (HTML), not a puzzle input", 2, excerpt);
    let failed_download =
        |cause, excerpt| report(&format!("the download failed: {cause}"), 1, excerpt);
    let bad_token = failed_download(
        "the session token is missing or expired\n       Set it with `cargo aoc credentials TOKEN`.",
        "Puzzle inputs differ by user.  Please lo...",
    );
    let still_locked = failed_download(
        "the day had not unlocked yet",
        "Please don't repeatedly request this end...",
    );
    let wrong_address = failed_download(
        "the address is wrong, perhaps by a zero before the day's number",
        "404 Not Found",
    );
    [
        (String::new(), empty.clone()),
        (" \r\n\t\u{a0}\n".into(), empty),
        (format!("{LOG_IN}\n"), bad_token.clone()),
        (format!("{LOG_IN}\r199\r200"), bad_token),
        (format!("{TOO_EARLY}\n"), still_locked),
        ("404 Not Found\n".into(), wrong_address),
        ("\r\n<!DOCTYPE html>\r\n<p>199</p>".into(), web_page("<!DOCTYPE html>")),
        ("\n<HTML lang=en>".into(), web_page("<HTML lang=en>")),
    ]
}

fn in_every_encoding(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    [text.into(), marked.into(), little_endian, big_endian]
}

#[test]
fn what_is_no_input_is_reported_once_and_left_as_it_is() {
    for (text, report) in refused() {
        for bytes in in_every_encoding(&text) {
            let folder = Folder::new().with_input(1, &bytes);
            let path = folder.input(1);
            for args in [vec!["-d1"], vec!["-d2", "-i", path.to_str().unwrap()]] {
                folder.run_on(false, GOOD, args).assert(Status::Error, "", &report);
            }
            assert_eq!(fs::read(path).unwrap(), bytes);
        }
    }
}

#[test]
fn all_goes_on_after_what_is_no_input() {
    for (text, report) in refused() {
        let output = Folder::new().with_input(1, text).run(GOOD, "--all");
        output.assert(Status::Error, DAY_2, &format!("{report}total time: [..]\n"));
    }
}

#[test]
fn any_other_text_reaches_the_solver_whole() {
    for text in [
        "<<<<<<<^v>>",
        "#.@#\n\n<<<<<<<\n>>>>>>>",
        "<{([{{}}",
        "<x=1, y=-2, z=3>",
        "    [A]\n[B] [C]",
        "\n\n7",
        "word",
        "0",
        "404",
        "404\n200",
        "a\0b",
        "one\n<html>\nplease log in",
    ] {
        let answers = format!("Day 1 - Part 1 : {text:?}\nDay 1 - Part 1 - very_naive : naive\n");
        for bytes in in_every_encoding(text) {
            let output = Folder::new().with_input(1, bytes).run(GOOD, "-d1 -p1");
            output.assert(Status::Success, &answers, "");
        }
    }
}

#[test]
fn a_file_saved_on_windows_gives_a_day_the_same_text_as_a_clean_one() {
    for text in ["a\n\nb\n", "a\r\n\r\nb\r\n", "a\r\n\r\nb\r\n\r\n"] {
        for bytes in in_every_encoding(text) {
            let output = Folder::new().with_input(1, bytes).run(GOOD, "-d1");
            assert_eq!(output.out.lines().next(), Some(r#"Day 1 - Part 1 : "a\n\nb""#));
        }
    }
}
