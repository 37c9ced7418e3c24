//! The vector path against the general reader, on every instruction set that this machine has.

use fearless_simd::Level;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{Grid, NaiveGame, seeded};
use crate::day4::{Game, parse, simd};

const LINE_ENDS: [&str; 2] = ["\n", "\r\n"];
/// One more would have a turn that does not fit in a byte.
const MAX_VECTOR_DRAWS: usize = 254;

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

fn vector_games(text: &str) -> Vec<Game> {
    levels().filter_map(|level| simd::read(level, text)).map(Game::from_site).collect()
}

/// Every back end takes the game, and both paths match playing it out.
#[track_caller]
fn assert_vectorised(naive: &NaiveGame) {
    for line_end in LINE_ENDS {
        let text = (naive.text() + "\n").replace('\n', line_end);
        let mut games = vector_games(&text);
        assert_eq!(games.len(), levels().count(), "refused:\n{text}");
        games.push(parse::read(&text).unwrap());
        naive.assert_matches(&games);
    }
}

/// All back ends leave the text to the general reader, or all read what it reads.
#[track_caller]
fn assert_paths_agree(text: &str) {
    let games = vector_games(text);
    if games.is_empty() {
        return;
    }
    assert_eq!(games.len(), levels().count(), "the back ends disagree:\n{text}");
    NaiveGame::of(&parse::read(text).unwrap()).assert_matches(&games);
}

/// 25 numbers in order.
fn board_from(first: u32) -> Grid<u32> {
    (0..5).map(|row| (0..5).map(|column| first + 5 * row + column).collect()).collect()
}

#[test]
fn any_number_of_boards_with_the_winners_anywhere() {
    // Past 64, so that the search among the boards' turns also crosses its vector boundaries.
    for count in (1..=26).chain([31, 32, 33, 63, 64, 65]) {
        for place in [0, count / 2, count - 1] {
            for (winner, others) in [(0, 25), (25, 0), (0, 75)] {
                let mut boards = vec![board_from(others); count];
                boards[place] = board_from(winner);
                assert_vectorised(&NaiveGame { draws: (0..50).collect(), boards });
            }
        }
    }
}

#[test]
fn any_number_of_draws_with_the_win_on_the_first_and_the_last() {
    let boards = vec![vec![vec![42; 5]; 5], vec![vec![99; 5]; 5], board_from(0)];
    // Each filler and each shift puts the commas elsewhere in a vector.
    for (filler, shift) in [(7, 7), (7, 77), (77, 7), (77, 77)] {
        for count in 2..=MAX_VECTOR_DRAWS + 70 {
            let mut draws = vec![filler; count];
            (draws[1], draws[0], draws[count - 1]) = (shift, 42, 99);
            let naive = NaiveGame { draws, boards: boards.clone() };
            if count <= MAX_VECTOR_DRAWS {
                assert_vectorised(&naive);
            } else {
                assert!(vector_games(&naive.text()).is_empty());
                naive.assert_matches(&[parse(&naive.text()).unwrap()]);
            }
        }
    }
}

#[test]
fn every_line_wins_at_every_place_in_a_group() {
    let board = board_from(50);
    let columns = (0..5).map(|column| board.iter().map(|row| row[column]).collect());
    for draws in board.iter().cloned().chain(columns) {
        assert_vectorised(&NaiveGame { draws, boards: vec![board.clone(); 13] });
    }
}

/// Puts each of `others` in place of each byte, and cuts the text off there.
fn replace_each_byte(boards: u32, others: &[char]) {
    let boards = (0..boards).map(|board| board_from(board % 4 * 3)).collect();
    // The draws take more than one vector.
    let naive = NaiveGame { draws: (0..30).rev().collect(), boards };
    assert_vectorised(&naive);
    for line_end in LINE_ENDS {
        let text = naive.text().replace('\n', line_end);
        for at in 0..text.len() {
            for other in others {
                assert_paths_agree(&format!("{}{other}{}", &text[..at], &text[at + 1..]));
            }
            assert_paths_agree(&text[..at]);
            assert_paths_agree(&text[at..]);
        }
    }
}

#[test]
fn every_byte_is_checked_against_every_ascii_byte() {
    replace_each_byte(2, &('\0'..='\x7f').collect::<Vec<_>>());
}

#[test]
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
        "\n",
        "\r",
        "\r\n",
        "\n\n",
        "\t",
        "/",
        ":",
        "<",
        "\u{a0}",
        "\u{feff}",
        "\u{2028}",
        "\u{202e}",
        "\u{301}",
        "\x1b[2J",
        "é",
        "🎄",
        "4294967296",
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
    (game, select(&LINE_ENDS), edits).prop_map(|(game, line_end, edits)| {
        let mut text: Vec<char> = game.text().replace('\n', line_end).chars().collect();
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
    fn any_site_game_is_vectorised(naive in NaiveGame::any(5, 0..100_u32, MAX_VECTOR_DRAWS, 30)) {
        assert_vectorised(&naive);
    }

    #[test]
    fn fuzz_the_readers_and_the_renderer(text in damaged_game()) {
        assert_paths_agree(&text);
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
