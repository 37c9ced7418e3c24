//! A whole input with one or two stray draws is refused, and every other game is still solved.

use super::readers::{LINE_ENDS, assert_site_reads, general_game, site_games};
use super::{
    NaiveGame, RANGE, SAMPLE, answers, assert_error, sample_game, sample_with, with_commas,
};
use crate::day4::{general, parse};

const TWICE: &str = "is drawn twice";
const ON_NO_BOARD: &str = "is on no board";

/// The stray `number` starts in `column` of the first line. No back end may take the game.
#[track_caller]
fn assert_stray(input: &str, column: usize, number: u32, reason: &str) {
    let message = format!("{number} {reason}, so a digit or comma may be lost or extra");
    assert_error(input, &format!("line 1, column {column}: {message}"));
    for line_end in LINE_ENDS {
        let input = input.replace('\n', line_end);
        assert!(site_games(&input).is_empty());
        assert!(general::read(&input).is_err_and(|error| error.message().starts_with(&message)));
    }
}

/// Every reader that takes the game matches playing it out.
#[track_caller]
fn assert_solved(naive: &NaiveGame) {
    let text = naive.text();
    let mut games = site_games(&text);
    games.extend([general_game(&text), parse(&text).unwrap()]);
    naive.assert_matches(&games);
}

#[test]
fn a_lost_digit() {
    assert_stray(&sample_with("51,80,", "51,8,"), 29, 8, TWICE);
    assert_stray(&sample_with(",77,82\n", ",77,8\n"), 288, 8, TWICE);
    // A paste that misses the first character.
    assert_stray(&SAMPLE[1..], 141, 1, TWICE);
}

#[test]
fn a_typed_digit() {
    assert_stray(&format!("5{SAMPLE}"), 1, 551, ON_NO_BOARD);
    assert_stray(&sample_with(",81,4,", ",81,40,"), 33, 40, TWICE);
}

#[test]
fn a_digit_typed_over() {
    assert_stray(&sample_with("51,80,69,", "51,80,60,"), 24, 60, TWICE);
}

#[test]
fn a_lost_comma() {
    assert_stray(&sample_with("51,80,69,", "51,8069,"), 4, 8069, ON_NO_BOARD);
    assert_stray(&sample_with(",81,4,", ",814,"), 16, 814, ON_NO_BOARD);
}

#[test]
fn no_reader_misses_a_repeat_in_place_of_any_number() {
    let sample = sample_game();
    for place in 0..100 {
        let mut naive = sample.clone();
        naive.draws[place] = naive.draws[(place + 1) % 100];
        let text = naive.text();
        assert!(site_games(&text).is_empty(), "{place}");
        assert!(parse(&text).unwrap_err().message().contains(TWICE), "{place}");
    }
}

#[test]
fn up_to_two_stray_draws_are_refused_at_the_first() {
    let with_draws = |first: [u32; 4]| {
        let mut naive = sample_game();
        naive.draws[..4].copy_from_slice(&first);
        naive
    };
    assert_site_reads(&with_draws([51, 80, 69, 35]));

    assert_stray(&with_draws([51, 51, 69, 35]).text(), 4, 51, TWICE);
    assert_stray(&with_draws([51, 100, 69, 35]).text(), 4, 100, ON_NO_BOARD);

    assert_stray(&with_draws([51, 51, 51, 35]).text(), 4, 51, TWICE);
    assert_stray(&with_draws([51, 51, 100, 35]).text(), 4, 51, TWICE);
    assert_stray(&with_draws([51, 100, 51, 35]).text(), 4, 100, ON_NO_BOARD);
    assert_stray(&with_draws([51, 100, 100, 35]).text(), 4, 100, ON_NO_BOARD);

    assert_solved(&with_draws([51, 51, 51, 51]));
    assert_solved(&with_draws([51, 100, 101, 102]));
    assert_solved(&with_draws([51, 100, 51, 100]));
}

#[test]
fn the_error_points_at_the_draw_in_any_form() {
    let repeat = sample_with("51,80,", "51,051,");
    assert_stray(&with_commas(&repeat), 4, 51, TWICE);
    assert_stray(&repeat.replace(',', " "), 4, 51, TWICE);
    assert_stray(&format!("\"{}", repeat.replace(',', " ; ")), 7, 51, TWICE);

    let error = parse(&format!("AoC 2021, day 4\n\n{repeat}")).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(3), Some(4)));
}

#[test]
fn the_advice_for_a_game_that_is_right_keeps_both_answers() {
    let advice = "Delete the file and get it again or, if the game is right, take this draw out.";
    for first in [&[51, 51][..], &[551], &[51, 51, 51], &[551, 80, 80]] {
        let mut naive = sample_game();
        naive.draws[..first.len()].copy_from_slice(first);
        let wins = naive.play();

        let mut text = naive.text();
        assert!(parse(&text).is_err());
        while let Err(error) = parse(&text) {
            assert_eq!(error.message().lines().nth(1), Some(advice));
            let start = error.column().unwrap() - 1;
            let comma = start + text[start..].find(',').unwrap();
            text.replace_range(start..=comma, "");
        }
        assert_eq!(answers(&text), (wins[0].score, wins[99].score));
    }
}

#[test]
fn a_game_of_1_to_100_is_solved() {
    let mut naive = sample_game();
    for number in naive.draws.iter_mut().chain(naive.boards.iter_mut().flatten().flatten()) {
        *number += 1;
    }
    assert_solved(&naive);
}

#[test]
fn a_dropped_draw_is_solved() {
    let mut naive = sample_game();
    naive.draws.remove(0);
    assert_solved(&naive);
}

#[test]
fn only_a_draw_over_99_must_be_on_a_board() {
    let mut naive = sample_game();
    for cell in naive.boards.iter_mut().flatten().flatten().filter(|cell| **cell == 99) {
        *cell = 98;
    }
    assert_solved(&naive);
}

#[test]
fn a_game_of_another_size_may_have_a_repeat() {
    let mut repeat = sample_game();
    repeat.draws[1] = repeat.draws[0];
    for (draws, boards) in [(98, 100), (101, 100), (100, 99), (100, 101)] {
        let mut naive = repeat.clone();
        naive.draws.resize(draws, 80);
        naive.boards.resize(boards, repeat.boards[0].clone());
        assert_site_reads(&naive);
    }

    for board in &mut repeat.boards {
        *board = board[..4].iter().map(|row| row[..4].to_vec()).collect();
    }
    assert_solved(&repeat);
}

#[test]
fn every_other_error_comes_first() {
    let damaged = &SAMPLE[1..];
    assert_error(&format!("{damaged}x1"), &format!("line 602, column 1: {RANGE}, found `x1`"));
    assert_error(
        &damaged.replace("50 20 46 26 17", "50 20 46 26 1"),
        "line 3, column 1: this row is out of line, so a digit may be lost or extra",
    );
}
