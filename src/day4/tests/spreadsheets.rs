//! A slip in a spreadsheet's file is named, whatever stands between the cells.

use super::{EXAMPLE, NaiveGame, RANGE, assert_error, with_marks};
use crate::day4::parse;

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
fn three_numbers_in_a_row_tell_draws_from_a_title() {
    for format in formats() {
        for (draws, fault) in [("Draws 1 2 3", "Draws"), ("1 1O 2 3 4", "1O"), ("1 2 3 x", "x")] {
            format.assert_names(&format!("{draws}\n4 5 6\n1 2\n3 4"), fault, &not_a_number(fault));
        }
    }
}

#[test]
fn decimal_commas_in_the_draws_are_named() {
    // Between bare commas, the zeros are draws like any other.
    for format in formats().filter(|format| (format.gap, format.quote) != (",", "")) {
        let error = parse(&format.save("7,0 4,0 9,0\n7 4\n9 5")).unwrap_err();
        assert!(error.line() == Some(1) && error.message().contains("decimal commas"), "{error}");
    }
}
