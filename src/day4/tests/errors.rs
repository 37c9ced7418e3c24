//! Each fault that the grammar finds, with its exact place and message.

use super::{EXAMPLE, RANGE, assert_error, with_commas, wrong_commas};
use crate::day4::parse;

#[test]
fn nothing_that_could_be_the_draws() {
    let expected = "column 1: expected comma-separated draws, found";
    assert_error("\nup 5\ndown 3", &format!("line 2, {expected} `up 5`"));
    assert_error("#.#\n..#", &format!("line 1, {expected} `#.#`"));
    assert_error("199\n200", &format!("line 1, {expected} `199`"));
    assert_error("Day 4\n1|2|3\n1 2\n3 4", &format!("line 2, {expected} `1|2|3`"));
}

#[test]
fn boards_without_draws() {
    let expected =
        "column 1: expected comma-separated draws, found a row of a board: the draws are missing";
    assert_error("1 2\n3 4", &format!("line 1, {expected}"));
    assert_error("1 2,,\n3 4,,\n5 6,,", &format!("line 1, {expected}"));
    assert_error("Day 4\n\n1 2\n---\n3 4 5", &format!("line 3, {expected}"));
    let (_, boards) = EXAMPLE.split_once("\n\n").unwrap();
    for comma in [",", ";"] {
        assert_error(&with_commas(boards).replace(',', comma), &format!("line 1, {expected}"));
    }
    assert_error(&boards.replace('\n', ",,,\n"), &format!("line 1, {expected}"));
}

#[test]
fn draws_without_boards() {
    assert_error("1,2\n\n", "there are no boards: the input ends after the draws");
}

#[test]
fn a_title_with_three_numbers_in_a_row_is_read_as_draws() {
    assert_error(
        &format!("Day 4 12 2021\n{EXAMPLE}"),
        &format!("line 1, column 1: {RANGE}, found `Day`"),
    );
}

#[test]
fn text_that_could_hide_a_number_is_not_skipped() {
    assert_error("Draws: 1,2,3\n1 2\n3 4", &format!("line 1, column 1: {RANGE}, found `Draws:`"));
    for boards in ["Board 1\n1 2\n3 4", "Board 1\n\n1 2 3\n4 5 6\n7 8 9"] {
        assert_error(
            &format!("1,2\n{boards}"),
            &format!("line 2, column 1: {RANGE}, found `Board`"),
        );
    }
    assert_error("1 2 -3\n1 2\n3 4", &format!("line 1, column 5: {RANGE}, found `-3`"));
    assert_error(
        "1,2\n1 2\nthree four",
        "line 2, column 1: expected 2 rows in the board that starts here, found 1",
    );
}

#[test]
fn bad_draws() {
    let missing = "a draw is missing: expected a number, found a separator";
    assert_error("9,,11\n1 2\n3 4", &format!("line 1, column 3: {missing}"));
    assert_error("9;;11\n1 2\n3 4", &format!("line 1, column 3: {missing}"));
    assert_error("\"9\",\"\",\"11\"\n1 2\n3 4", &format!("line 1, column 7: {missing}"));
    assert_error("7 4,,9\n1 2\n3 4", &format!("line 1, column 5: {missing}"));
    assert_error(",9\n1 2\n3 4", &format!("line 1, column 1: {missing}"));
    assert_error("1,2x,3,4,5\n1 2\n3 4", &format!("line 1, column 3: {RANGE}, found `2x`"));
    assert_error("1,+2,3\n1 2\n3 4", &format!("line 1, column 3: {RANGE}, found `+2`"));
    assert_error("1, x,3,4,5\n1 2\n3 4", &format!("line 1, column 4: {RANGE}, found `x`"));
}

#[test]
fn draws_with_differing_separators() {
    for (draws, column, found) in [
        ("7,4 9", 4, "`,` and then ` `"),
        ("7 4, 9", 4, "` ` and then `, `"),
        ("7,4,9,5,11,1;7,23", 13, "`,` and then `;`"),
        (r#""7,0","4,0""#, 5, r#"`,` and then `","`"#),
    ] {
        let message = format!("expected the same separator between all draws, found {found}");
        assert_error(&format!("{draws}\n1 2\n3 4"), &format!("line 1, column {column}: {message}"));
    }
}

#[test]
fn boards_on_the_line_of_draws() {
    let message = "expected the same separator between all draws, found `,` and then ` `\n\
                   Look for a lost line break before the boards, a slip, or decimal commas.";
    for (input, column) in [
        (EXAMPLE.replacen("\n\n", "", 1), 73),
        (EXAMPLE.replace("\n\n", "\n").replace('\n', " "), 71),
    ] {
        let error = parse(&input).unwrap_err();
        assert_eq!(
            (error.line(), error.column(), error.message()),
            (Some(1), Some(column), message)
        );
    }
}

#[test]
fn cells_that_are_not_numbers() {
    for word in ["x", "+4", "-4", "4.0", "4x4", "４", "4é", "4294967296", "99999999999999999999999"]
    {
        let input = format!("1,2\n1 2\n3\u{a0}{word}");
        assert_error(&input, &format!("line 3, column 3: {RANGE}, found `{word}`"));
    }
}

#[test]
fn an_input_pasted_twice() {
    for input in ["1,2\n1 2\n3 4\n", "1;2\n1 2\n3 4\n"] {
        assert_error(&input.repeat(2), &wrong_commas(4, "without", 2));
    }
}

#[test]
fn a_board_that_is_commented_out() {
    for (board, expected) in [(1, wrong_commas(9, "with", 3)), (3, wrong_commas(15, "without", 3))]
    {
        let mut parts: Vec<_> = EXAMPLE.trim_end().split("\n\n").map(String::from).collect();
        parts[board] = format!("; {}", parts[board].replace('\n', "\n; "));
        assert_error(&parts.join("\n\n"), &expected);
    }
}

#[test]
fn one_row_without_commas() {
    let packed = with_commas(&EXAMPLE.replace("\n\n", "\n"));
    for (row, line) in [("21,9,14,16,7", 4), ("2,0,12,3,7", 16)] {
        for gap in [" ", "\t", "\u{a0}"] {
            let input = packed.replace(row, &row.replace(',', gap));
            assert_error(&input, &wrong_commas(line, "with", 2));
        }
    }
}

#[test]
fn rows_of_the_wrong_length() {
    let expected = "expected a row of 5 numbers, as on line 3";
    assert_error(
        &EXAMPLE.replace("16  7", "16"),
        &format!("line 5, column 1: {expected}, found 4"),
    );
    assert_error(
        &EXAMPLE.replace("16  7", "1 6 7"),
        &format!("line 5, column 1: {expected}, found 6"),
    );
    assert_error(
        &with_commas(EXAMPLE).replace("21,9,", "21,,"),
        &format!("line 5, column 1: {expected}, found 4"),
    );
    assert_error("1,2\n1\n2", "line 2, column 1: expected a row of 2 or more numbers, found 1");

    let error = parse(&EXAMPLE.replace("16  7", "16")).unwrap_err().to_string();
    assert!(error.ends_with("5 | 21  9 14 16\n  | ^^^^^^^^^^^"), "{error}");
}

#[test]
fn of_two_faults_the_earlier_is_reported() {
    let unfinished = "1,2\n1 2\n3 4\n1 2\n";
    assert_error(&format!("{unfinished}x 2"), &format!("line 5, column 1: {RANGE}, found `x`"));
    assert_error(
        &format!("{unfinished}\nx 2"),
        "line 4, column 1: expected 2 rows in the board that starts here, found 1",
    );
}

#[test]
fn debug_is_the_sentence_and_the_snippet() {
    let error = parse(&EXAMPLE.replace("23  4", "2e  4")).unwrap_err();
    let snippet = "  |\n4 |  8  2 2e  4 24\n  |       ^^";
    assert_eq!(format!("{error:#?}"), format!("line 4, column 7: {RANGE}, found `2e`\n{snippet}"));
}
