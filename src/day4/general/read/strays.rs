//! Finds the draws of a whole input that a slip has left with nothing to mark.

use super::error;
use super::lines::words;
use crate::day4::general::GeneralGame;
use crate::diagnostic::Diagnostic;

/// A game with more stray draws is not damaged: it was made that way.
const MAX_DAMAGED_DRAWS: usize = 2;

pub fn check_strays(text: &str, draws: &str, game: &GeneralGame) -> Result<(), Diagnostic> {
    let mut strays = (1..).zip(game.draws()).filter_map(|(turn, &number)| {
        why_stray(game, turn, number).map(|reason| (turn, number, reason))
    });
    let Some((turn, number, reason)) = strays.next() else { return Ok(()) };
    if strays.nth(MAX_DAMAGED_DRAWS - 1).is_some() {
        return Ok(());
    }
    let draw = words(draws).nth(turn as usize - 1).expect("the draw has been read");
    let message = format!(
        "{number} {reason}, so a digit or comma may be lost or extra\n\
         Delete the file and get it again or, if the game is right, take this draw out."
    );
    Err(error(text, draw, message))
}

fn why_stray(game: &GeneralGame, turn: u32, number: u32) -> Option<&'static str> {
    if game.turn_of(number) < turn {
        Some("is drawn twice")
    } else if number > 99 && !game.cells.contains(&number) {
        Some("is on no board")
    } else {
        None
    }
}
