//! The site reader against the general reader, on every instruction set that this machine has.

use fearless_simd::Level;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::forms::any_form;
use super::{EXAMPLE, Grid, NaiveGame, any_board, seeded};
use crate::day4::{Game, general, parse, site};

pub const LINE_ENDS: [&str; 2] = ["\n", "\r\n"];
/// One more would have a turn that does not fit in a byte.
const MAX_SITE_DRAWS: usize = 254;

fn levels() -> impl Iterator<Item = Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_sse2().map(Level::Sse2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    [best, Level::fallback()].into_iter().chain(lesser.into_iter().flatten())
}

pub fn site_games(text: &str) -> Vec<Game> {
    levels().filter_map(|level| site::read(level, text)).map(Game::from_site).collect()
}

#[track_caller]
pub fn general_game(text: &str) -> Game {
    Game::from_general(general::read(text).unwrap())
}

/// Every back end takes the game, and both readers match playing it out.
#[track_caller]
pub fn assert_site_reads(naive: &NaiveGame) {
    for line_end in LINE_ENDS {
        let text = (naive.text() + "\n").replace('\n', line_end);
        let mut games = site_games(&text);
        assert_eq!(games.len(), levels().count(), "refused:\n{text}");
        games.push(general_game(&text));
        naive.assert_matches(&games);
    }
}

/// All back ends leave the text to the general reader, or all read what it reads.
#[track_caller]
fn assert_readers_agree(text: &str) {
    let games = site_games(text);
    if games.is_empty() {
        return;
    }
    assert_eq!(games.len(), levels().count(), "the back ends disagree:\n{text}");
    NaiveGame::of(&general_game(text)).assert_matches(&games);
}

/// 25 numbers in order.
fn board_from(first: u32) -> Grid<u32> {
    (0..5).map(|row| (0..5).map(|column| first + 5 * row + column).collect()).collect()
}

#[test]
fn parse_gives_the_sites_layout_to_the_site_reader() {
    for mark in ["", "\u{feff}"] {
        for line_end in LINE_ENDS {
            let text = format!("{mark}{}", EXAMPLE.replace('\n', line_end));
            // The second is what cargo-aoc leaves of it.
            for text in [&text, text.trim_end_matches('\n')] {
                assert!(parse(text).unwrap().is_from_site(), "{text:?}");
            }
        }
    }
    assert!(!parse(&EXAMPLE.replace(' ', "\t")).unwrap().is_from_site());
}

#[test]
fn any_number_of_boards_with_the_winners_anywhere() {
    // Past 64, so that the search among the boards' turns also crosses its vector boundaries.
    for count in (1..=26).chain([31, 32, 33, 63, 64, 65]) {
        for place in [0, count / 2, count - 1] {
            for (winner, others) in [(0, 25), (25, 0), (0, 75)] {
                let mut boards = vec![board_from(others); count];
                boards[place] = board_from(winner);
                assert_site_reads(&NaiveGame { draws: (0..50).collect(), boards });
            }
        }
    }
}

fn win_on_the_first_and_the_last_draw(counts: &[usize]) {
    let boards = vec![vec![vec![42; 5]; 5], vec![vec![99; 5]; 5], board_from(0)];
    // Each filler and each shift puts the commas elsewhere in a vector.
    for (filler, shift) in [(7, 7), (7, 77), (77, 7), (77, 77)] {
        for &count in counts {
            let mut draws = vec![filler; count];
            (draws[1], draws[0], draws[count - 1]) = (shift, 42, 99);
            let naive = NaiveGame { draws, boards: boards.clone() };
            if count <= MAX_SITE_DRAWS {
                assert_site_reads(&naive);
            } else {
                assert!(site_games(&naive.text()).is_empty());
                naive.assert_matches(&[parse(&naive.text()).unwrap()]);
            }
        }
    }
}

#[test]
fn the_fewest_and_the_most_draws() {
    win_on_the_first_and_the_last_draw(&[2, MAX_SITE_DRAWS, MAX_SITE_DRAWS + 1]);
}

#[test]
#[ignore = "slow"]
fn any_number_of_draws() {
    win_on_the_first_and_the_last_draw(&(2..=MAX_SITE_DRAWS + 70).collect::<Vec<_>>());
}

#[test]
fn every_line_wins_at_every_place_in_a_group() {
    let board = board_from(50);
    let columns = (0..5).map(|column| board.iter().map(|row| row[column]).collect());
    for draws in board.iter().cloned().chain(columns) {
        assert_site_reads(&NaiveGame { draws, boards: vec![board.clone(); 13] });
    }
}

/// Puts each of `others` in place of each byte, and cuts the text off there.
fn replace_each_byte(boards: u32, others: &[char]) {
    let boards = (0..boards).map(|board| board_from(board % 4 * 3)).collect();
    // The draws take more than one vector.
    let naive = NaiveGame { draws: (0..30).rev().collect(), boards };
    assert_site_reads(&naive);
    for line_end in LINE_ENDS {
        let text = naive.text().replace('\n', line_end);
        for at in 0..text.len() {
            for other in others {
                assert_readers_agree(&format!("{}{other}{}", &text[..at], &text[at + 1..]));
            }
            assert_readers_agree(&text[..at]);
            assert_readers_agree(&text[at..]);
        }
    }
}

#[test]
fn every_byte_is_checked_against_a_digit_and_a_comma() {
    replace_each_byte(1, &['7', ',']);
}

#[test]
#[ignore = "slow"]
fn every_byte_is_checked_against_every_ascii_byte() {
    replace_each_byte(2, &('\0'..='\x7f').collect::<Vec<_>>());
}

#[test]
#[ignore = "slow"]
fn every_byte_is_checked_at_every_place_in_a_group() {
    replace_each_byte(13, &['/', ':', ' ', '\n']);
}

/// What a fault is made of: mostly near misses, and sometimes any character at all.
fn fragment() -> impl Strategy<Value = String> {
    let near_misses = &[
        "",
        "0",
        "7",
        "99",
        " ",
        ",",
        ";",
        "\"",
        "\0",
        "\n",
        "\r",
        "\r\n",
        "\n\n",
        "\t",
        "/",
        ":",
        "<",
        "<<<<<<<",
        "\u{a0}",
        "\u{feff}",
        "\u{2028}",
        "\u{202e}",
        "\u{301}",
        "\x1b[2J",
        "é",
        "🎄",
        "4294967296",
        "Day 4\n",
        "\n```\n",
        "\nx\n",
        "+",
        "Draws: ",
        ",\n",
    ];
    prop_oneof![
        4 => select(near_misses).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
        1 => (any::<char>(), 2..100_usize).prop_map(|(c, count)| c.to_string().repeat(count)),
    ]
}

fn damaged_game() -> impl Strategy<Value = String> {
    let game = prop_oneof![
        3 => NaiveGame::any(5, 0..30_u32, 50, 3),
        1 => NaiveGame::any(5, 0..100_u32, 100, 14),
        1 => NaiveGame::any(2, 0..200_u32, 10, 3),
    ];
    let edits = vec((any::<Index>(), 0..3_usize, fragment()), 1..4);
    let text = (game, prop::option::weighted(0.3, any_form()))
        .prop_map(|(game, form)| form.map_or_else(|| game.text(), |form| form.apply(&game)));
    (text, select(&LINE_ENDS), edits).prop_map(|(text, line_end, edits)| {
        let mut text: Vec<char> = text.replace('\n', line_end).chars().collect();
        for (at, removed, fragment) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed), fragment.chars());
        }
        text.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_site_reader_takes_any_site_game(naive in NaiveGame::any(5, 0..100_u32, MAX_SITE_DRAWS, 30)) {
        assert_site_reads(&naive);
    }

    #[test]
    fn fuzz_the_forms_of_a_site_game(
        draws in vec(0..100_u32, 2..=100),
        boards in vec(any_board(5), 1..=14),
        form in any_form(),
    ) {
        let naive = NaiveGame { draws, boards };
        let mut games = site_games(&naive.text());
        assert_eq!(games.len(), levels().count());
        games.push(general_game(&form.apply(&naive)));
        naive.assert_matches(&games);
    }

    #[test]
    fn fuzz_the_readers_and_the_renderer(text in damaged_game()) {
        assert_readers_agree(&text);
        match parse(&text) {
            Ok(game) => NaiveGame::of(&game).assert_matches(&[game]),
            Err(error) => {
                let colored = error.colored_report("day4.txt");
                for report in [error.to_string(), anstream::adapter::strip_str(&colored).to_string()] {
                    assert!(report.len() < 1000, "{report}");
                    assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
                }
            }
        }
    }
}
