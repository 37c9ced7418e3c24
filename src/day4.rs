//! Day 4: bingo.
//!
//! The input is a list of draws and some square boards. A board wins once a whole row or column
//! has been drawn, and scores the sum of its unmarked numbers times the draw that made it win.
//! Part 1 asks for the score of the first board to win, and part 2 for that of the last.
//!
//! Diagonals do not win, and boards that tie win in the order of the input. A repeated draw takes a
//! turn and marks nothing new. A number that is on a board twice is marked in both cells. Scores
//! are exact.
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
//! The site draws each number from 0 to 99 once, and sends 100 boards of 5×5, each with 25
//! different numbers below 100. They are right-aligned, so the text is a fixed grid, and every
//! number and turn fits in a byte. The `site` module checks, reads and solves that layout with
//! vector instructions, twelve boards at a time. It takes LF or CRLF, and up to 254 draws. It
//! declines a game of the site's size in which a number is never drawn, as that may be damage.
//!
//! All else goes to its twin, `general`, which takes any spacing, board size and `u32`, and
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
mod site_size;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

use crate::diagnostic::Diagnostic;
pub use game::{Board, Game, Line, Win};

/// Reads the draws and the boards.
///
/// Lines end in LF, CRLF or CR. A number is ASCII digits with no sign, from 0 to 4294967295, and
/// may have leading zeros. Whitespace, commas, semicolons and double quotes separate numbers. A
/// byte order mark counts as whitespace, wherever it stands.
///
/// 1. **Blank lines and titles.** A line without an ASCII digit is blank. Above the draws, a line
///    with a letter is a title, unless it has three numbers in a row. So `AoC 2021,Day 4,,,` is
///    skipped, and `Draws: 7,4,9` is refused. A merge conflict's `<<<<<<<` is refused anywhere.
/// 2. **Draws.** The first other line holds them all. Apart from whitespace, they have the same
///    separator throughout, with one comma or semicolon at most. No comma or semicolon may come
///    before the first draw, but one or more of them may follow the last. A lone draw needs one
///    after it. In two cases the line is itself a row, and the draws are missing:
///    - It has two or more numbers, no comma or semicolon between them, and no more numbers than
///      the next row.
///    - It looks like the next row, with commas or semicolons and as many numbers, and the boards
///      are one row short without it.
/// 3. **Rows.** The number of cells in the first row is the side N, 2 or more, and every N rows
///    make a board. Any separators can stand between two cells, but either every row has a comma or
///    semicolon, or none has.
/// 4. **Boards.** Blank lines are optional. The rows between two of them lie in one board, or make
///    whole boards. A board may have a number twice only if it stands alone, with blank lines
///    around it and none inside. The draws and the end of the input count as blank lines.
///
/// Rule 4 catches a game that has lost its shape. Boards side by side or each on one line, a header
/// over each board and decimal commas can all add up to square boards, but with repeats.
///
/// Two more rules hold only for a game of *the site's size*: 100 boards of 5×5, with 96 to 104
/// draws. Every other fault is reported first.
///
/// 5. **Alignment.** It is refused if one to ten rows are out of line. A row is in line if each
///    number ends the same distance after the end of the one before, counted in characters, and the
///    first number is narrower than that distance. What stands before the first number or after the
///    last does not count.
/// 6. **Lost draws.** If no board has a number over 99, it is refused if one to four numbers are on
///    a board but never drawn.
///
/// Rule 5 catches most digits that were lost or added in a row, but none that leaves the row in
/// line, as a digit typed over does. A file with more rows out of line has no columns to go by. If
/// a row is right, pad it like the others. A number over 99 needs wider columns, or a file with no
/// padding at all.
///
/// Rule 6 catches a slip in the draws, such as a paste that misses the first digit. Five or more
/// lost numbers are taken as meant. Only if you made the game yourself, add the numbers at the end
/// of the draws. A board with 25 different numbers has won by then, so its score stays the same.
///
/// # Errors
///
/// If the input breaks this grammar. The error says why, and where.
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
