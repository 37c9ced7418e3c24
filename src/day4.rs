//! Day 4: bingo.
//!
//! The input is a list of draws and some square boards. A board wins once a whole row or column
//! has been drawn, and scores the sum of its unmarked numbers times the draw that made it win.
//! Part 1 asks for the score of the first board to win, and part 2 for that of the last.
//!
//! # The idea
//!
//! There is no need to play. Replace each number with the *turn* on which it is drawn. A line is
//! then complete on the **latest** turn of its cells, and a board wins on the **earliest** turn of
//! its lines. With the draws `5,9,2,7`:
//!
//! ```text
//! numbers     turns    latest
//!   7 5        4 1       4
//!   2 9        3 2       3
//!
//!     latest   4 2            the earliest is 2: the right column wins on turn 2
//! ```
//!
//! That is one pass over the cells, however many draws there are. The first winner is the board
//! with the smallest turn, the last is the one with the largest, and only that board is scored.
//!
//! # Two readers
//!
//! As the site sends it, the text is a fixed grid, and every number and turn fits in a byte. The
//! `site` module checks, reads and solves such input with vector instructions, twelve boards at a
//! time. All else goes to its twin, `general`, which takes any spacing, board size and `u32`, and
//! explains what is wrong with a bad file. Either becomes a [`Game`], which holds the rules.
//!
//! ```
//! use aoc2021::day4;
//!
//! let game = day4::parse("5,9,2,7\n\n7 5\n2 9\n\n2 5\n7 1")?;
//! assert_eq!(day4::part1(&game)?, (7 + 2) * 9);
//! assert_eq!(day4::part2(&game)?, (7 + 1) * 2);
//! # Ok::<(), aoc2021::diagnostic::Diagnostic>(())
//! ```

#![forbid(unsafe_code)]
#![doc(test(attr(forbid(unsafe_code))))]
#![warn(clippy::pedantic, missing_docs)]

mod game;
mod general;
mod site;
#[cfg(test)]
mod tests;

use aoc_runner_derive::{aoc, aoc_generator};
use fearless_simd::Level;

use crate::diagnostic::Diagnostic;
pub use game::{Board, Game, Line, Win};

/// Reads the draws and the boards.
///
/// Lines end in LF, CRLF or CR, and a byte order mark is skipped. A number is ASCII digits with no
/// sign, from 0 to 4294967295, and may have leading zeros. Except in rules 2 and 7, a semicolon
/// counts as a comma, and a double quote as whitespace.
///
/// 1. A line without an ASCII digit is blank.
/// 2. Above the draws, a line with a letter is a title, unless it looks like draws in one of two
///    ways:
///    - Ten or more numbers stand between its whitespace, semicolons and quotes. A number that
///      touches a comma is not counted, so `Days 1 2 3 4 5 6 7 8 9 10, mine` is a title. With `;`
///      for the comma it is not.
///    - Two of its commas follow a digit, whitespace aside. The comma right after a quoted cell
///      counts only if that cell is a number. So `"December 4, 2021",,` is a title, and
///      `"Day",4,2021,` is not.
/// 3. The first other line holds all the draws. If it has any comma, commas must separate them all,
///    and more may follow the last: `7,4,9,5,,,` is read, and `7 4 9 5,,,` is refused. If it has
///    none, whitespace separates them, and there must be more of them than cells in the first row.
/// 4. The number of cells in the first row is the side N, 2 or more, and every N rows make a board.
///    Whitespace separates the cells. So do commas, but only if the last row has one.
/// 5. Blank lines are optional, but they catch a misplaced row. If the rows between two blank lines
///    cross from one board into the next, they must make whole boards.
/// 6. If every row is 25 different numbers below 100, the input is refused, because these are 5×5
///    boards that have lost their line breaks.
/// 7. The draws or a row with decimal commas are refused, as in `22,0;13,0`. Such a line has a
///    semicolon, a quote or a tab between its numbers, and a cell between those marks that is a
///    number, a comma and zeros.
///
/// # Errors
///
/// If the input is not a game. The error says why, and where.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Game, Diagnostic> {
    let text = input.trim_start_matches('\u{feff}');
    match site::read(Level::new(), text) {
        Some(site) => Ok(Game::from_site(site)),
        None => general::read(text).map(Game::from_general),
    }
}

/// The score of the first board to win.
///
/// # Errors
///
/// If no board wins.
#[aoc(day4, part1)]
pub fn part1(game: &Game) -> Result<u128, Diagnostic> {
    game.first_win().map(Win::score).ok_or_else(nobody_wins)
}

/// The score of the last board to win. Boards that never win are left out.
///
/// # Errors
///
/// If no board wins.
#[aoc(day4, part2)]
pub fn part2(game: &Game) -> Result<u128, Diagnostic> {
    game.last_win().map(Win::score).ok_or_else(nobody_wins)
}

fn nobody_wins() -> Diagnostic {
    Diagnostic::new("no board wins: the draws end before any row or column is complete")
}
