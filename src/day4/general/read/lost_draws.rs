//! Finds the numbers that a slip has taken out of the draws, in a game of the site's size.

use super::error;
use crate::day4::general::{GeneralGame, NEVER};
use crate::day4::site_size::MAX_NUMBER;
use crate::diagnostic::Diagnostic;

/// A game that lacks more is taken as meant. So few cannot block all five rows of a board without
/// a repeat, which is why the advice to draw them last changes no answer.
const MAX_LOST_DRAWS: usize = 4;

pub fn check_lost_draws(text: &str, draws: &str, game: &GeneralGame) -> Result<(), Diagnostic> {
    let is_lost = |&number: &u32| game.turn_of(number) == NEVER && game.cells.contains(&number);
    let lost: Vec<_> = (0..=MAX_NUMBER).filter(is_lost).map(|number| number.to_string()).collect();
    let is_damaged = (1..=MAX_LOST_DRAWS).contains(&lost.len())
        && game.cells.iter().all(|&number| number <= MAX_NUMBER);
    if !is_damaged {
        return Ok(());
    }
    let lost = lost.join(", ");
    let message = format!(
        "the draws lack {lost}, but the site draws all numbers from 0 to {MAX_NUMBER}\n\
         Delete the file and get it again. \
         Only if you made this game yourself, add {lost} at the end of the draws."
    );
    // Of two equal draws, either may be the damaged one, so none is singled out.
    Err(error(text, draws, message))
}
