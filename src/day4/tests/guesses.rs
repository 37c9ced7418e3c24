//! When a likelier cause takes the place of the grammar's error, and when it must not.

use super::{EXAMPLE, RANGE, assert_error, with_commas, wrong_commas};
use crate::day4::parse;

#[test]
fn files_that_are_not_an_input() {
    assert_error("", "the input is empty");
    assert_error(" \n\t\u{a0}\n", "the input is empty");
    assert_error(
        "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n",
        "line 1, column 1: the download failed: the session token is missing or expired",
    );
    assert_error(
        "\n<!DOCTYPE html>\n<p>1,2</p>",
        "line 2, column 1: this is a web page (HTML), not a puzzle input",
    );
    assert_error(
        "<HTML lang=en>",
        "line 1, column 1: this is a web page (HTML), not a puzzle input",
    );
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = String::from_utf8(EXAMPLE.encode_utf16().flat_map(unit).collect()).unwrap();
        let cause = "this is a binary file, or UTF-16 without a byte order mark";
        assert_error(&utf16, &format!("line 1, column 1: {cause}"));
    }
}

#[test]
fn other_text_in_angle_brackets_is_no_web_page() {
    assert_error("<!-- Day 4 -->\n1,2\n1 2\n3 x", &format!("line 4, column 3: {RANGE}, found `x`"));
}

#[test]
fn a_merge_conflict_is_named_wherever_it_stands() {
    let message = "this is an unresolved merge conflict: keep one side, and delete the markers";
    let parts: Vec<_> = EXAMPLE.split("\n\n").collect();
    for (marker, column) in [
        ("<<<<<<< HEAD", 1),
        ("<<<<<<< 3f2a91c", 1),
        ("<<<<<<<< HEAD:day4.txt", 1),
        ("  <<<<<<<", 3),
    ] {
        let conflict = |ours, theirs| format!("{marker}\n{ours}\n=======\n{theirs}\n>>>>>>> main");
        for (input, line) in [
            (conflict(EXAMPLE, EXAMPLE), 1),
            (format!("{}\n\n{}\n\n{}", parts[0], parts[1], conflict(parts[2], parts[3])), 9),
            (format!("{EXAMPLE}{marker}"), 20),
        ] {
            assert_error(&input, &format!("line {line}, column {column}: {message}"));
        }
    }
}

#[test]
fn a_marker_that_is_not_a_whole_first_word_is_refused_but_is_no_merge_conflict() {
    for line in ["^>v<<<<<<<^^>v", "<<<<<<<([{}])>>", "<<<<<<<<>", "up <<<<<<<"] {
        let error = parse(line).unwrap_err();
        assert_eq!((error.line(), error.column()), (Some(1), Some(1)));
        assert!(error.message().starts_with("expected "), "{error}");

        let first_word = line.split(' ').next().unwrap();
        let expected = format!("line 20, column 1: {RANGE}, found `{first_word}`");
        assert_error(&format!("{EXAMPLE}{line}"), &expected);
    }
}

#[test]
fn six_brackets_are_no_marker() {
    let error = parse("<<<<<< <<<<<<<").unwrap_err();
    assert!(error.message().starts_with("expected "), "{error}");
}

#[test]
fn wrapped_draws() {
    let expected = "column 1: expected a row of a board: \
                    if the draws are wrapped, join them into one line";
    for draws in ["1,2,3,\n4,5,6", "1,2,3,4,5,\n6", "1 2 3 4\n5 6 7", "1 2 3\n4 5 6\n7"] {
        for boards in ["1 2\n3 4", "1,2\n3,4"] {
            assert_error(&format!("{draws}\n\n{boards}"), &format!("line 2, {expected}"));
        }
    }
    // These would make a whole board.
    assert_error("1,2\n3,4\n5,6\n1 2\n3 4", &format!("line 2, {expected}"));
    assert_error("1;2\n3;4\n5;6\n1 2\n3 4", &format!("line 2, {expected}"));
    assert_error("1,2,3,\n\n4,5,6\n\n1 2\n3 4", &format!("line 3, {expected}"));
    // Rows are alike across a blank line.
    assert_error("1,2,3,\n4,5,6\n\n1 2\n\n3 4", &format!("line 2, {expected}"));
    // Neither a square of long lines nor a few short ones are the first board.
    assert_error("1,2,3,4,\n5,6,7,\n8,9,10,\n11,12,13\n\n1 2\n3 4", &format!("line 2, {expected}"));
    assert_error("1,2,3,4,5,6,7,8,\n1,2,3,\n4,5,6\n\n1 2\n3 4", &format!("line 2, {expected}"));
}

#[test]
fn a_bad_row_right_under_the_draws_is_not_taken_for_more_draws() {
    let expected = "column 1: expected a row of 3 numbers, as on line 2, found 2";
    assert_error("1,2\n1 2 3\n4 5\n\n1 2\n3 4", &format!("line 3, {expected}"));
    assert_error("1,2,3\n1 2 3\n\n4 5 6\n\n1 2\n3 4", &format!("line 6, {expected}"));
    assert_error(
        &EXAMPLE.replacen("\n\n", "\n", 1).replace("12  3  7", "12"),
        "line 18, column 1: expected a row of 5 numbers, as on line 2, found 3",
    );
}

#[test]
fn damage_at_the_end_of_a_file_with_commas_is_not_taken_for_more_draws() {
    let packed = with_commas(&EXAMPLE.replace("\n\n", "\n"));
    for (whole, first_row, last_row) in [(with_commas(EXAMPLE), 3, 19), (packed, 2, 16)] {
        let cut = whole.replace("22,11,13,6,5\n2,0,12,3,7", "2");
        assert_error(&cut, &wrong_commas(last_row - 1, "with", first_row));
        assert!(parse(&cut).unwrap_err().message().contains("a row that is cut short"));
        assert_error(
            &format!("{whole}\nPart1: 4512\nPart2: 1924"),
            &format!("line {}, column 1: {RANGE}, found `Part1:`", last_row + 1),
        );
    }
}

#[test]
fn a_stray_comma_in_the_first_row_is_not_taken_for_more_draws() {
    assert_error(&EXAMPLE.replace("22 13", "22,13"), &wrong_commas(4, "with", 3));
}
