//! Which files reach a day's solvers, and as what text.

use std::fs;

use super::{DAY_2, Folder, GOOD};
use crate::cli::Status;

const EMPTY: &str = "error: the input is empty\n --> [..]day1.txt\n";
const LOG_IN: &str = "\
error: the download failed: the session token is missing or expired
 --> [..]day1.txt:1:1
  |
1 | Sorry. Please log in first.
  | ^^^^^^^^^^^^^^^^^^^^^^^^^^^
";
const WEB_PAGE: &str = "\
error: this is a web page (HTML), not a puzzle input
 --> [..]day1.txt:2:1
  |
2 | <[..]>
  | ^[..]^
";

/// Each text, with the whole of its report.
const REFUSED: [(&str, &str); 6] = [
    ("", EMPTY),
    (" \r\n\t\u{a0}\n", EMPTY),
    ("Sorry. Please log in first.\n", LOG_IN),
    ("Sorry. Please log in first.\r199\r200", LOG_IN),
    ("\r\n<!DOCTYPE html>\r\n<p>199</p>", WEB_PAGE),
    ("\n<HTML lang=en>", WEB_PAGE),
];

fn in_every_encoding(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    [text.into(), marked.into(), little_endian, big_endian]
}

#[test]
fn what_is_no_input_is_reported_once_and_left_as_it_is() {
    for (text, report) in REFUSED {
        for bytes in in_every_encoding(text) {
            let folder = Folder::new().with_input(1, &bytes);
            let path = folder.input(1);
            for args in [vec!["-d1"], vec!["-d2", "-i", path.to_str().unwrap()]] {
                folder.run_on(false, GOOD, args).assert(Status::Error, "", report);
            }
            assert_eq!(fs::read(path).unwrap(), bytes);
        }
    }
}

#[test]
fn all_goes_on_after_what_is_no_input() {
    for (text, report) in REFUSED {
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
