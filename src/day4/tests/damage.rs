//! Damage that could pass for another game is refused, and the error points at it.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::forms::any_form_without_nul;
use super::{EXAMPLE, NaiveGame, any_board, seeded};
use crate::day4::parse;
use crate::diagnostic::{line_number, offset_in};

fn any_game() -> impl Strategy<Value = NaiveGame> {
    (2..=6_usize).prop_flat_map(|side| {
        // Fewer draws can pass for a row, by rule 2.
        let draws = vec(0..100_u32, side + 1..30);
        (draws, vec(any_board(side), 1..5)).prop_map(|(draws, boards)| NaiveGame { draws, boards })
    })
}

/// Blank lines, answers and remarks.
const NOTE: &str = "(|(Part ?[12]: )?[0-9]{4}|[a-z][a-z0-9 ,]{0,20})\n";
const ROW: &str = "[0-9]{1,2}([ ,;][0-9]{1,2}){0,6}\n";

/// Each line comes several times, so that some make a square.
fn any_lines(line: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let block = (line, 1..8_usize).prop_map(|(line, copies)| line.repeat(copies));
    vec(block, 1..6).prop_map(|blocks| blocks.concat())
}

/// Where each row starts. The rows are the last lines with a digit.
fn row_starts(game: &NaiveGame, text: &str) -> Vec<usize> {
    let lines = text.split(['\n', '\r']).filter(|line| line.contains(|c: char| c.is_ascii_digit()));
    let mut starts: Vec<_> = lines.map(|line| offset_in(text, line).unwrap()).collect();
    starts.split_off(starts.len() - game.boards.concat().len())
}

fn last_board_start(game: &NaiveGame, text: &str) -> usize {
    let starts = row_starts(game, text);
    starts[starts.len() - game.boards[0].len()]
}

/// Some damage leaves a valid game.
#[track_caller]
fn assert_no_error_above(text: &str, start: usize) {
    if let Err(error) = parse(text) {
        assert!(error.line() >= Some(line_number(&text[..start])), "{error}\n{text}");
    }
}

fn any_draws() -> impl Strategy<Value = Vec<String>> {
    vec("[0-9]{1,2}", 12..=100)
}

/// The example, with other draws on several lines.
fn wrapped(draws: &[String], per_line: usize, gap: &str) -> String {
    let lines: Vec<_> = draws.chunks(per_line).map(|line| line.join(gap)).collect();
    let (_, boards) = EXAMPLE.split_once('\n').unwrap();
    format!("{}\n{boards}", lines.join(&format!("{gap}\n")))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fuzz_a_cut_in_the_last_board(game in any_game(), form in any_form_without_nul()) {
        let text = form.apply(&game);
        let start = last_board_start(&game, &text);
        let first_digit = start + text[start..].find(|c: char| c.is_ascii_digit()).unwrap();
        for end in (first_digit + 1..text.len()).filter(|&end| text.is_char_boundary(end)) {
            assert_no_error_above(&text[..end], start);
        }
    }

    #[test]
    fn fuzz_lines_below_the_last_board(
        game in any_game(),
        form in any_form_without_nul(),
        notes in any_lines(NOTE),
        notes_and_rows in any_lines(prop_oneof![NOTE, ROW]),
    ) {
        let text = form.apply(&game);
        let start = last_board_start(&game, &text);
        assert_no_error_above(&format!("{text}{notes}"), start);
        // With fewer draws, the boards could be more of them, and the added rows the boards.
        if game.draws.len() >= 2 * game.boards[0].len() {
            assert_no_error_above(&format!("{text}{notes_and_rows}"), start);
        }
    }

    #[test]
    fn fuzz_a_short_row(
        game in any_game(),
        form in any_form_without_nul(),
        length in any::<Index>(),
    ) {
        let side = game.boards[0].len();
        // The first row sets the side, so it cannot be short.
        for row in 1..game.boards.len() * side {
            let mut damaged = game.clone();
            damaged.boards[row / side][row % side].truncate(1 + length.index(side - 1));
            let text = form.apply(&damaged);
            let line = line_number(&text[..row_starts(&game, &text)[row]]);
            let error = parse(&text).unwrap_err();
            assert_eq!(error.line(), Some(line), "{error}\n{text}");
        }
    }

    #[test]
    fn fuzz_wrapped_draws(
        draws in any_draws(),
        width in any::<Index>(),
        gap in select(&[",", ", ", ";", " "]),
    ) {
        let per_line = 6 + width.index(draws.len() - 6);
        let error = parse(&wrapped(&draws, per_line, gap)).unwrap_err();
        // Five numbers without a comma are as good a row as any.
        let ends_like_a_row = gap == " " && draws.len() % per_line == 5;
        assert!(ends_like_a_row || error.message().contains("join them"), "{error}");
    }

    #[test]
    fn fuzz_a_letter_in_the_first_line_of_wrapped_draws(
        mut draws in any_draws(),
        (width, place) in any::<(Index, Index)>(),
        gap in select(&[",", " , ", ";", " ", "\t"]),
        letters in "[a-zA-Zé]{1,5}:?",
    ) {
        // Wherever the typo is, three of six numbers are still in a row.
        let per_line = 6 + width.index(draws.len() - 5);
        draws[place.index(per_line)].insert_str(0, &letters);
        let error = parse(&wrapped(&draws, per_line, gap)).unwrap_err();
        assert!(error.line() == Some(1) && error.message().contains(&letters), "{error}");
    }
}
