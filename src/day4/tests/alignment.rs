//! A whole input with one row out of line is refused, and every other layout is still solved.

use super::{EXAMPLE, NaiveGame, RANGE, SAMPLE, answers, assert_error, with_commas};
use crate::day4::parse;

/// Lines 3, 4, 7 and 601 of the sample.
const FIRST_ROW: &str = "50 20 46 26 17";
const PADDED_ROW: &str = "10 14  3 43 91";
const INDENTED_ROW: &str = " 4  0 82 90 79";
const LAST_ROW: &str = "78 35 80 34  9";

#[track_caller]
fn sample_with(row: &str, changed: &str) -> String {
    assert_eq!(SAMPLE.matches(row).count(), 1);
    SAMPLE.replace(row, changed)
}

#[track_caller]
fn assert_out_of_line(input: &str, line: usize) {
    let message = "only this row is out of line, so a digit may be lost or extra";
    assert_error(input, &format!("line {line}, column 1: {message}"));
}

#[test]
fn a_lost_digit() {
    assert_out_of_line(&sample_with(FIRST_ROW, "50 20 46 26 1"), 3);
    assert_out_of_line(&sample_with(PADDED_ROW, "10 4  3 43 91"), 4);
    assert_out_of_line(&sample_with(LAST_ROW, "78 35 8 34  9"), 601);
}

#[test]
fn a_typed_digit() {
    for typed in [
        "10 14  73 43 91",
        "10 14  37 43 91",
        "10 14  3 743 91",
        "10 14  3 43 917",
        "107 14  3 43 91",
    ] {
        assert_out_of_line(&sample_with(PADDED_ROW, typed), 4);
    }
}

#[test]
fn a_cut_in_the_last_number() {
    let whole = sample_with(LAST_ROW, "78 35 80  9 34");
    assert_out_of_line(whole.strip_suffix("4\n").unwrap(), 601);
}

#[test]
fn harmless_changes_to_other_rows_hide_no_lost_digit() {
    let damaged = sample_with(LAST_ROW, "78 35 8 34  9");
    for input in [
        damaged.replace("\n ", "\n"),
        damaged.replace('\n', " \t\n"),
        damaged.replace("\n\n", "\n-----\n"),
        damaged.replace(FIRST_ROW, "50\t20\u{a0}46 26 17"),
    ] {
        assert_out_of_line(&input, 601);
    }
}

#[test]
fn other_layouts_are_solved() {
    let sample = NaiveGame::of(&parse(SAMPLE).unwrap());
    let (top, bottom) = SAMPLE.split_at(SAMPLE.len() / 2);
    for (name, input) in [
        ("no leading space", sample_with(INDENTED_ROW, INDENTED_ROW.trim_start())),
        ("a trailing space", sample_with(FIRST_ROW, "50 20 46 26 17 ")),
        ("a tab for a space", sample_with(FIRST_ROW, "50 20\t46 26 17")),
        ("a no-break space", sample_with(FIRST_ROW, "50 20\u{a0}46 26 17")),
        ("half unpadded", top.to_owned() + &bottom.replace("  ", " ")),
        ("commas", with_commas(SAMPLE)),
    ] {
        for line_end in ["\n", "\r\n"] {
            let game = parse(&input.replace('\n', line_end));
            assert_eq!(NaiveGame::of(&game.expect(name)), sample, "{name}");
        }
    }
}

#[test]
fn a_game_of_another_size_may_have_one_row_out_of_line() {
    assert_eq!(answers(&EXAMPLE.replace("21  9", "21 9")), (4512, 1924));

    let unpadded = sample_with(PADDED_ROW, "10 14 3 43 91");
    let (one_fewer, last_board) = unpadded.rsplit_once("\n\n").unwrap();
    assert_eq!(parse(one_fewer).unwrap().boards().len(), 99);
    assert_eq!(parse(&format!("{unpadded}\n{last_board}")).unwrap().boards().len(), 101);
}

#[test]
fn the_advice_for_a_row_that_is_right_works() {
    let advice = "Save the input again. \
                  If the row is right, add a space between two numbers of any other row";
    for (row, number) in [("50 20 46 26 1", 1), ("50 20 46 26 100", 100)] {
        let input = sample_with(FIRST_ROW, row);
        assert!(parse(&input).unwrap_err().message().contains(advice));
        for other in [PADDED_ROW, INDENTED_ROW, LAST_ROW] {
            for (gap, _) in other.trim().match_indices(' ') {
                let (left, right) = other.trim().split_at(gap);
                let game = parse(&input.replace(other, &format!("{left} {right}"))).unwrap();
                assert_eq!(NaiveGame::of(&game).boards[0][0], [50, 20, 46, 26, number]);
            }
        }
    }
}

#[test]
fn every_other_error_comes_first() {
    let damaged = sample_with(FIRST_ROW, "50 20 46 26 1");
    assert_error(&format!("{damaged}x1"), &format!("line 602, column 1: {RANGE}, found `x1`"));
    assert_error(
        &format!("{damaged}\n{LAST_ROW}"),
        "line 603, column 1: expected 5 rows in the board that starts here, found 1",
    );
}
