//! The size of a puzzle input. Only a game of this size is searched for damage: others are typed by
//! hand or generated, and may be uneven on purpose.

pub const BOARDS: usize = 100;
pub const SIDE: usize = 5;
/// The site draws each number below this once.
pub const DRAWS: usize = 100;

/// A lost comma joins two draws, so one fewer counts too.
pub fn is_whole_input(draws: usize, boards: usize, side: usize) -> bool {
    (DRAWS - 1..=DRAWS).contains(&draws) && boards == BOARDS && side == SIDE
}
