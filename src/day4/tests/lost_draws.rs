//! A game of the site's size that lacks one to four draws is refused, and every other is solved.

use proptest::prelude::*;

use super::readers::{LINE_ENDS, assert_site_reads, general_game, site_games};
use super::{
    NaiveGame, RANGE, SAMPLE, answers, assert_error, sample_game, sample_with, seeded, with_commas,
};
use crate::day4::{Game, general, parse, part1, part2};

/// The draws are on the first line. No back end may take the game.
#[track_caller]
fn assert_lost(input: &str, lost: &str) {
    let message = format!("the draws lack {lost}, but the site draws all numbers from 0 to 99");
    assert_error(input, &format!("line 1, column 1: {message}"));
    for line_end in LINE_ENDS {
        assert!(site_games(&input.replace('\n', line_end)).is_empty());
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

/// The sample without the `lost` draws. Repeats of its first draw fill it up to `count` draws.
fn sample_without(lost: &[u32], count: usize) -> NaiveGame {
    let mut naive = sample_game();
    naive.draws.retain(|draw| !lost.contains(draw));
    naive.draws.resize(count, naive.draws[0]);
    naive
}

fn boards_of_1_to_75(draws: Vec<u32>) -> NaiveGame {
    let mut boards = sample_game().boards;
    for cell in boards.iter_mut().flatten().flatten() {
        *cell = *cell % 75 + 1;
    }
    NaiveGame { draws, boards }
}

#[test]
fn each_kind_of_slip_names_the_lost_numbers() {
    assert_lost(&SAMPLE[1..], "51");
    assert_lost(&SAMPLE[3..], "51");
    assert_lost(&SAMPLE[6..], "51, 80");
    assert_lost(&format!("5{SAMPLE}"), "51");
    assert_lost(&sample_with("51,80,", "51,8,0,"), "80");
    assert_lost(&sample_with("51,80,69,", "51,80,60,"), "69");
    assert_lost(&sample_with("51,80,69,", "51,8069,"), "69, 80");
    assert_lost(&sample_with(",77,82\n", ",77,8\n"), "82");
    // `01` is still a 1.
    assert_lost(&sample_with(",0,1,", ",01,"), "0");
}

#[test]
fn one_to_four_lost_numbers_are_refused() {
    assert_site_reads(&sample_without(&[], 100));
    for lost in 0..100 {
        assert_lost(&sample_without(&[lost], 100).text(), &lost.to_string());
    }
    assert_lost(&sample_without(&[0, 7, 51, 99], 100).text(), "0, 7, 51, 99");
    assert_solved(&sample_without(&[0, 7, 8, 51, 99], 100));
}

#[test]
fn a_number_that_is_on_no_board_is_not_lost() {
    assert_solved(&boards_of_1_to_75((1..=100).collect()));
    assert_lost(&boards_of_1_to_75((2..=97).collect()).text(), "1");
}

#[test]
fn a_board_with_100_is_not_the_sites() {
    let mut naive = sample_without(&[51], 100);
    naive.boards[99][4][4] = 100;
    naive.assert_matches(&[parse(&with_commas(&naive.text())).unwrap()]);
}

#[test]
fn a_draw_that_marks_nothing_is_no_damage() {
    assert_site_reads(&sample_without(&[], 104));
    assert_eq!(answers(&format!("100,{SAMPLE}")), answers(SAMPLE));
}

#[test]
fn only_a_game_of_the_sites_size_is_checked() {
    let without_1 = |count| boards_of_1_to_75((2..100).cycle().take(count).collect());
    assert_site_reads(&without_1(95));
    assert_lost(&without_1(96).text(), "1");
    assert_lost(&without_1(104).text(), "1");
    assert_site_reads(&without_1(105));

    let mut naive = without_1(100);
    for boards in [99, 101] {
        naive.boards.resize(boards, naive.boards[0].clone());
        assert_site_reads(&naive);
    }
    naive.boards = vec![vec![vec![1, 2], vec![3, 4]]; 100];
    assert_solved(&naive);
}

#[test]
fn the_error_marks_the_line_of_draws_in_any_form() {
    let damaged = &SAMPLE[3..];
    assert_lost(&with_commas(damaged), "51");
    assert_lost(&format!("\"{}", damaged.replace(',', " ; ")), "51");

    let error = parse(&format!("AoC 2021, day 4\n\n{damaged}")).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(3), Some(1)));
    assert!(error.to_string().ends_with(&"^".repeat(40)), "{error}");
}

#[test]
fn the_advice_keeps_both_answers_of_a_game_that_was_made_shorter() {
    // The first draws, the last, and four on the diagonal of the first board.
    for lost in ["51", "35, 51, 69, 80", "45, 77, 82", "14, 22, 50, 71"] {
        let numbers: Vec<u32> = lost.split(", ").map(|number| number.parse().unwrap()).collect();
        let shorter = sample_without(&numbers, 100 - numbers.len());
        let advice = format!(
            "Delete the file and get it again. \
             Only if you made this game yourself, add {lost} at the end of the draws."
        );
        assert_eq!(parse(&shorter.text()).unwrap_err().message().lines().nth(1), Some(&*advice));

        let wins = shorter.play();
        let mended = shorter.text().replacen('\n', &format!(", {lost}\n"), 1);
        assert_eq!(answers(&mended), (wins[0].score, wins[99].score));
    }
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

/// The sample, with one character typed or changed in its draws, or a run of up to six lost.
fn sample_with_a_slip() -> impl Strategy<Value = String> {
    let (draws, boards) = SAMPLE.split_once('\n').unwrap();
    let typed = prop_oneof![3 => "[0-9,]", 1 => "[ -~\t\r\n]", 1 => "."];
    let slip = prop_oneof![(0..=1_usize, typed), (1..=6_usize, Just(String::new()))];
    (0..=draws.len(), slip).prop_map(move |(start, (lost, typed))| {
        let end = draws.len().min(start + lost);
        format!("{}{typed}{}\n{boards}", &draws[..start], &draws[end..])
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fuzz_a_slip_in_the_draws_gives_no_wrong_answer(text in sample_with_a_slip()) {
        let mut games = site_games(&text);
        games.extend(general::read(&text).map(Game::from_general));
        games.extend(parse(&text));
        for game in games {
            assert_eq!((part1(&game).unwrap(), part2(&game).unwrap()), answers(SAMPLE));
        }
    }
}
