//! A slip in a spreadsheet's file is named, whatever stands between the cells.

use super::{EXAMPLE, NaiveGame, RANGE, answers, assert_error, with_marks};
use crate::day4::parse;

const DECIMAL_COMMAS: &str = "expected whole numbers, found decimal commas";

/// How a spreadsheet saves its cells.
#[derive(Clone, Copy)]
struct Format {
    gap: &'static str,
    quote: &'static str,
}

fn formats() -> impl Iterator<Item = Format> {
    [",", ";", "\t"].into_iter().flat_map(|gap| ["", "\""].map(|quote| Format { gap, quote }))
}

impl Format {
    fn save(self, sheet: &str) -> String {
        with_marks(sheet, self.gap, self.quote)
    }

    /// Expects `message` at the first `fault` in the saved `sheet`.
    #[track_caller]
    fn assert_names(self, sheet: &str, fault: &str, message: &str) {
        let file = self.save(sheet);
        let (before, _) = file.split_once(fault).unwrap();
        let line = before.split('\n').count();
        let column = before.rsplit('\n').next().unwrap().len() + 1;
        assert_error(&file, &format!("line {line}, column {column}: {message}"));
    }
}

fn example_sheet() -> String {
    EXAMPLE.replace(',', " ")
}

fn not_a_number(word: &str) -> String {
    format!("{RANGE}, found `{word}`")
}

#[test]
fn every_format_gives_the_same_game() {
    let example = NaiveGame::of(&parse(EXAMPLE).unwrap());
    for format in formats() {
        for title in ["", "Day 4\n"] {
            let file = format.save(&format!("{title}{}", example_sheet()));
            example.assert_matches(&[parse(&file).unwrap()]);
        }
    }
}

#[test]
fn a_typo_or_a_label_is_named() {
    let sheet = example_sheet();
    for (slipped, fault) in [
        (sheet.replace("24 10", "24 1O"), "1O"),
        (sheet.replace("11 10", "11 1O"), "1O"),
        (format!("Draws {sheet}"), "Draws"),
        (sheet.replace("22 13", "Board 22 13"), "Board"),
    ] {
        let wrapped = slipped.replace("15 25 ", "15 25\n");
        for format in formats() {
            format.assert_names(&slipped, fault, &not_a_number(fault));
            if slipped.find(fault) < slipped.find('\n') {
                format.assert_names(&wrapped, fault, &not_a_number(fault));
            }
        }
    }
}

#[test]
fn two_commas_are_enough_to_tell_draws_from_a_title() {
    for format in formats().filter(|format| format.gap == ",") {
        for (draws, fault) in [("Draws 1 2 3", "Draws"), ("1 1O 2 3", "1O")] {
            format.assert_names(&format!("{draws}\n4 5 6\n1 2\n3 4"), fault, &not_a_number(fault));
        }
    }
}

#[test]
fn decimal_commas_are_named() {
    for (line, column) in [
        ("1,0;2,0", 1),
        ("3;1,0;2,0;5,0", 3),
        ("1,00;2", 1),
        ("1; 2,0 ;;", 4),
        ("1,0\t2,0", 1),
        ("1\t 2,0 \t\t", 4),
        (r#""1,0","2,0""#, 2),
        (r#""1";"2,00""#, 6),
        (r#"1,"2,0""#, 4),
        ("\"1,0\"\t\"2,0\"", 2),
        ("\"1,0\"\t2", 2),
    ] {
        for format in formats() {
            let file = format.save("1 2 3\n1 2\n0 5\n1 2\n0 5");
            let clean: Vec<_> = file.lines().collect();
            for first in 0..clean.len() {
                let expected = format!("line {}, column {column}: {DECIMAL_COMMAS}", first + 1);
                // In one line, and in all from there on.
                for end in [first + 1, clean.len()] {
                    let mut lines = clean.clone();
                    lines[first..end].fill(line);
                    assert_error(&lines.join("\n"), &expected);
                }
            }
        }
    }
}

#[test]
fn a_zero_between_bare_commas_is_a_number() {
    let format = Format { gap: ",", quote: "" };
    assert_eq!(answers(&format.save("5,0 7,0\n7,0\n3,4")), (49, 49));
}

#[test]
fn a_row_is_checked_whichever_mark_the_last_row_has() {
    for row in ["1,0;2", "1,0\t2"] {
        for last_row in ["7 8 9", "7\t8\t9", "7,8,9", "7;8;9", "7,\t8;9"] {
            let input = format!("1,2\n\n4 5 6\n{row}\n{last_row}");
            assert_error(&input, &format!("line 4, column 1: {DECIMAL_COMMAS}"));
        }
    }
}
