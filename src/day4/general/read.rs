//! The general reader: any form of a game to its numbers, and the only source of syntax errors.
//!
//! The grammar is in the docs of [`parse`](crate::day4::parse).

mod alignment;
mod boards;
mod draws;
mod guesses;
mod lines;
mod lost_draws;
mod shape;

use self::alignment::check_alignment;
use self::boards::read_boards;
use self::draws::{is_a_row, read_draws};
use self::guesses::{more_draws, wrong_file};
use self::lines::{is_blank, is_title, lines, number, split_line};
use self::lost_draws::check_lost_draws;
use super::GeneralGame;
use crate::day4::site_size::has_site_size;
use crate::diagnostic::{Diagnostic, quote};

pub fn read(text: &str) -> Result<GeneralGame, Diagnostic> {
    read_game(text).map_err(|error| wrong_file(text).unwrap_or(error))
}

fn read_game(text: &str) -> Result<GeneralGame, Diagnostic> {
    let Some((line, below)) = lines(text).find(|(line, _)| !is_blank(line) && !is_title(line))
    else {
        let (first, _) = split_line(text.trim_start());
        return Err(not_draws(text, first, &quote(first)));
    };
    let draws = read_draws(text, line)?;
    let boards = if is_a_row(line, draws.len(), below) {
        Err(not_draws(text, line, "a row of a board: the draws are missing"))
    } else {
        read_boards(text, below)
    };
    let (side, cells) = boards.map_err(|fault| more_draws(text, line, below).unwrap_or(fault))?;
    let game = GeneralGame::new(draws, side, cells);
    if has_site_size(game.draws().len(), game.board_count(), game.side()) {
        check_alignment(text, below)?;
        check_lost_draws(text, line, &game)?;
    }
    Ok(game)
}

fn not_draws(text: &str, line: &str, found: &str) -> Diagnostic {
    error(text, line, format!("expected comma-separated draws, found {found}"))
}

fn read_number(text: &str, word: &str) -> Result<u32, Diagnostic> {
    number(word).ok_or_else(|| {
        let message = format!("expected a number from 0 to {}, found {}", u32::MAX, quote(word));
        error(text, word, message)
    })
}

#[cold]
fn error(text: &str, fault: &str, message: impl Into<String>) -> Diagnostic {
    Diagnostic::at(text, fault.trim_end(), message)
}
