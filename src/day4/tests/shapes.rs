//! A game that has lost its shape is refused, even if it adds up to square boards.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{EXAMPLE, NaiveGame, SAMPLE, answers, any_board, assert_error, seeded};
use crate::day4::parse;

const NOT_ALONE: &str = "does not stand alone between blank lines";

fn repeat(line: usize, number: u32, side: usize, flaw: &str) -> String {
    let board = format!("the {side}×{side} board that starts here");
    format!("line {line}, column 1: found {number} twice in {board}, which {flaw}")
}

fn sample_boards() -> Vec<&'static str> {
    SAMPLE.trim_end().split("\n\n").skip(1).collect()
}

/// Each `r` is a row of a 3×3 board with new numbers, each `x` is the row `7 7 7`, and each space
/// is a blank line.
fn game_of(shape: &str) -> String {
    let lines = (1..).zip(shape.chars()).map(|(row, kind)| match kind {
        'r' => format!("{row}1 {row}2 {row}3\n"),
        'x' => "7 7 7\n".to_owned(),
        _ => "\n".to_owned(),
    });
    format!("7,8\n{}", lines.collect::<String>())
}

#[test]
fn missing_and_misplaced_rows() {
    for (shape, line, rows) in [
        ("r", 2, 1),
        ("rrr rr", 6, 2),
        ("rrrrr", 5, 2),
        ("rr rrr", 2, 2),
        ("rr rrrr", 2, 2),
        ("rrrr rr", 5, 1),
        ("rrrrr r", 5, 2),
        ("rrr r r rr r r", 6, 2),
        // These repeats are not in the unfinished board.
        ("rr xrr", 2, 2),
        ("xrrr rr", 5, 1),
    ] {
        let message = format!("expected 3 rows in the board that starts here, found {rows}");
        assert_error(&game_of(shape), &format!("line {line}, column 1: {message}"));
    }
}

#[test]
fn a_board_that_stands_alone_may_have_a_number_twice() {
    for shape in ["xrr", " xrr ", "xrr rrrrrr", "rrrrrr  rrx", "r r r rxr r rr"] {
        let game = parse(&game_of(shape)).unwrap();
        assert_eq!(game.first_win().unwrap().draw(), 7, "{shape}");
    }
}

#[test]
fn any_other_board_may_not() {
    for (shape, line) in [
        ("xrrrrr", 2),
        ("rrrrrx", 5),
        ("rrrrxr rrr", 5),
        ("rrrxrrrrr", 5),
        ("xrrrrrr", 2),
        ("x rr", 2),
        ("rrr r r x rrr", 6),
    ] {
        assert_error(&game_of(shape), &repeat(line, 7, 3, NOT_ALONE));
    }
    assert_error(&game_of("rrr rx"), &repeat(6, 7, 3, "has only 2 of its rows"));
}

#[test]
fn large_numbers_repeat_only_if_they_are_equal() {
    assert_eq!(answers("0,1024\n0 1024\n2048 4096\n1 2\n3 4").0, (2048 + 4096) * 1024);
    assert_error("0,1\n1 4294967295\n\n4294967295 2", &repeat(2, u32::MAX, 2, NOT_ALONE));
}

#[test]
fn boards_side_by_side() {
    let side_by_side = |pair: &[&str]| {
        let rows = pair[0].lines().zip(pair[1].lines());
        rows.map(|(left, right)| format!("{left} {right}")).collect::<Vec<_>>().join("\n")
    };
    let pairs: Vec<_> = sample_boards().chunks(2).map(side_by_side).collect();
    assert_error(&format!("1,2\n\n{}", pairs.join("\n\n")), &repeat(3, 3, 10, NOT_ALONE));
}

#[test]
fn a_board_to_a_line() {
    let lines: Vec<_> = sample_boards().iter().map(|board| board.replace('\n', " ")).collect();
    for gap in ["\n", "\n\n", "\n---\n"] {
        for (count, number, flaw) in
            [(3, 3, "has only 3 of its rows"), (99, 0, NOT_ALONE), (100, 0, NOT_ALONE)]
        {
            let input = format!("1,2\n\n{}", lines[..count].join(gap));
            assert_error(&input, &repeat(3, number, 25, flaw));
            let has_cure = parse(&input).unwrap_err().message().contains("put blank lines");
            assert_eq!(has_cure, flaw == NOT_ALONE);
        }
    }
}

#[test]
fn a_header_over_each_board() {
    assert_error(&EXAMPLE.replace("\n\n", "\n0 1 2 3 4\n"), &repeat(2, 0, 5, NOT_ALONE));
}

#[test]
fn decimal_commas_in_the_cells() {
    for gap in [" ", "\t", ";"] {
        let row = |line: &str| {
            line.split_whitespace().map(|cell| format!("{cell},0")).collect::<Vec<_>>().join(gap)
        };
        let rows: Vec<_> = SAMPLE.lines().skip(1).map(row).collect();
        assert_error(&format!("1,2\n{}", rows.join("\n")), &repeat(3, 0, 10, NOT_ALONE));
    }
}

#[test]
fn a_repeat_gets_its_causes_and_then_the_cure_if_whole_or_a_cut_if_not() {
    for (shape, is_whole) in [("x rr", true), ("x r", false), ("rrrx rr", false)] {
        let error = parse(&game_of(shape)).unwrap_err();
        let advice = error.message().lines().nth(1).unwrap();
        for words in ["side by side", "one line", "header", "lost row", "decimal"] {
            assert!(advice.contains(words), "{advice}");
        }
        assert_eq!(advice.contains("put blank lines"), is_whole, "{advice}");
        assert_eq!(advice.contains("cut-off file"), !is_whole, "{advice}");
    }
}

#[test]
fn a_cut_inside_a_number_can_leave_a_repeat() {
    let (cut, _) = EXAMPLE.split_once("4\n21").unwrap();
    assert_error(cut, &repeat(3, 2, 5, "has only 2 of its rows"));
    assert!(parse(cut).unwrap_err().message().contains("a cut-off file"));
}

#[test]
fn only_rows_right_under_a_board_get_the_hint_of_a_lost_row_an_extra_row_or_a_cut() {
    let cause = "\nNo blank line stands above it, \
                 so a row further up may be lost or extra, or the file may be cut off.";
    for (shape, is_right_under) in [
        ("rrrr", true),
        ("rrrr rrr", true),
        ("rrrrr rrr", true),
        ("rrrrrrrr", true),
        ("rrr rrrrr rrr", true),
        ("r rrr", false),
        ("rrrx rrr", true),
        ("rrr x", false),
        ("r", false),
        ("rrr r", false),
        ("rrr rr rrr", false),
    ] {
        let error = parse(&game_of(shape)).unwrap_err();
        assert_eq!(error.message().ends_with(cause), is_right_under, "{shape}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fuzz_a_copied_cell(
        mut boards in vec(any_board(5), 2..6),
        (board, from, distance) in (0..2_usize, 0..25_usize, 1..25_usize),
        line_end in select(&["\n", "\n\n"]),
    ) {
        let to = (from + distance) % 25;
        let number = boards[board][from / 5][from % 5];
        boards[board][to / 5][to % 5] = number;
        let text = NaiveGame { draws: vec![1, 2], boards }.text();
        let error = parse(&text.replace("\n\n", "\n").replace('\n', line_end)).unwrap_err();
        assert!(error.message().starts_with(&format!("found {number} twice")), "{error}");
    }
}
