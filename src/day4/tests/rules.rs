//! Each rule on a game small enough to check by eye, then random games against playing them out.

use proptest::prelude::*;

use super::{EXAMPLE, NaiveGame, SAMPLE, answers, seeded};
use crate::day4::{Line, parse, part1, part2};

fn first_line(input: &str) -> Line {
    parse(input).unwrap().first_win().unwrap().line()
}

#[test]
fn the_example() {
    assert_eq!(answers(EXAMPLE), (4512, 1924));
}

#[test]
fn rows_and_columns_win() {
    assert_eq!(answers("3,4\n1 2\n3 4"), ((1 + 2) * 4, (1 + 2) * 4));
    assert_eq!(answers("4,2\n1 2\n3 4"), ((1 + 3) * 2, (1 + 3) * 2));
}

#[test]
fn a_diagonal_does_not_win() {
    assert_eq!(answers("1,4,2\n1 2\n3 4").0, 3 * 2);
}

#[test]
fn boards_that_tie_win_in_file_order() {
    assert_eq!(answers("1,2\n\n1 2\n5 5\n\n1 2\n3 3\n\n1 2\n4 4"), (10 * 2, 8 * 2));
}

#[test]
fn a_board_that_never_wins_is_left_out() {
    assert_eq!(answers("1,2,3\n\n1 2\n5 5\n\n1 3\n4 4\n\n7 7\n7 7"), (10 * 2, 8 * 3));
}

#[test]
fn no_winner_is_an_error() {
    let game = parse("1,4\n1 2\n3 4").unwrap();
    for part in [part1, part2] {
        assert!(part(&game).unwrap_err().message().starts_with("no board wins"));
    }
}

#[test]
fn of_several_lines_the_topmost_row_counts_and_then_the_leftmost_column() {
    assert_eq!(first_line("2,3,1\n4 2\n3 1"), Line::Row(1));
    assert_eq!(first_line("2,1\n5 5 5\n1 1 2\n2 1 1"), Line::Row(1));
    assert_eq!(first_line("2,1\n5 1 2\n5 1 1\n5 2 1"), Line::Column(1));
}

#[test]
fn a_repeated_draw_counts_the_first_time_and_takes_a_turn() {
    let game = parse("1,1,2,3,1,2\n1 2\n3 4").unwrap();
    let win = game.first_win().unwrap();
    assert_eq!((win.turn(), win.score()), (3, (3 + 4) * 2));
}

#[test]
fn a_number_on_a_board_twice_is_marked_twice() {
    assert_eq!(answers("7,1\n7 7\n1 2").0, (1 + 2) * 7);
}

#[test]
fn zero_is_a_number_like_any_other() {
    assert_eq!(answers("1,0\n1 0\n3 4").0, 0);
    assert_eq!(answers("1,3\n1 0\n3 4").0, 4 * 3);
}

#[test]
fn the_largest_numbers_score_exactly() {
    let max = u128::from(u32::MAX);
    assert_eq!(answers(&format!("1,{max}\n1 {max}\n{0} {0}", max - 1)).0, 2 * (max - 1) * max);
}

#[test]
fn marks_start_empty_and_stop_at_the_last_draw() {
    for input in [EXAMPLE.replace(",1\n", "\n"), EXAMPLE.replace(",1\n", ",\n")] {
        let game = parse(&input).unwrap();
        let marked = |turn| game.boards().next().unwrap().marks(turn).flatten().filter(|&m| m);
        assert_eq!(
            [0, 1, 26, 255, usize::MAX].map(|turn| marked(turn).count()),
            [0, 1, 24, 24, 24]
        );
    }
}

#[test]
fn debug_shows_the_game_and_not_its_storage() {
    assert_eq!(
        format!("{:?}", parse("1,2\n1 2\n3 4").unwrap()),
        "Game { draws: [1, 2], boards: [Board { index: 0, rows: [[1, 2], [3, 4]] }] }"
    );
    let (site, general) = (parse(EXAMPLE).unwrap(), parse(&EXAMPLE.replace(' ', "\t")).unwrap());
    assert!(site.is_from_site() && !general.is_from_site());
    assert_eq!(format!("{site:?}"), format!("{general:?}"));
}

#[test]
fn the_sample_matches_playing_it_out() {
    let game = parse(SAMPLE).unwrap();
    assert_eq!((game.draws().len(), game.boards().len()), (100, 100));
    NaiveGame::of(&game).assert_matches(&[game]);
}

/// Few distinct numbers, so that ties and repeats are common, on both sides of each storage limit.
fn any_game() -> impl Strategy<Value = NaiveGame> {
    let lowest = prop_oneof![Just(0), Just(90), Just(1010), Just(u32::MAX - 30)];
    (2..8_usize, lowest, 1..=30_u32)
        .prop_flat_map(|(side, lowest, span)| NaiveGame::any(side, lowest..=lowest + span, 40, 8))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_matches_playing_it_out(naive in any_game()) {
        naive.assert_matches(&[parse(&naive.text()).unwrap()]);
    }
}
