//! The site's size. Only a game of this size is searched for damage: others are typed by hand or
//! generated, and may be uneven on purpose.

pub const BOARDS: usize = 100;
pub const SIDE: usize = 5;
/// The site draws each number from 0 to this once.
pub const MAX_NUMBER: u32 = 99;

/// A slip can join, split or drop a few of the site's 100 draws.
pub fn has_site_size(draws: usize, boards: usize, side: usize) -> bool {
    (96..=104).contains(&draws) && boards == BOARDS && side == SIDE
}
