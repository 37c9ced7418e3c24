//! A game in the site's layout: its bytes, and its winning turns, found with vectors.
//!
//! A vector is 64 bytes on every CPU (one, two or four registers), seen as four *blocks* of 16,
//! because moving bytes within a block is cheap everywhere. A block holds the same row of three
//! boards. So five vectors, one for each row, hold a *group* of twelve boards.

#![expect(clippy::inline_always, reason = "only inlined code gets the chosen instruction set")]

mod read;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

pub use read::read;

const SIDE: usize = 5;
const VECTOR: usize = 64;
const BLOCK: usize = 16;
const BOARDS_PER_BLOCK: usize = BLOCK / SIDE;
const BOARDS_PER_GROUP: usize = BOARDS_PER_BLOCK * (VECTOR / BLOCK);

/// The turn of a number that is not drawn.
const NEVER: u8 = u8::MAX;
/// Every draw needs a turn before [`NEVER`].
const MAX_DRAWS: usize = NEVER as usize - 1;
/// Every number is below this. Taking the remainder only spares a bounds check.
const TABLE_LEN: usize = 2 * VECTOR;

/// The same row of all the boards in a group.
type GroupRow = [u8; VECTOR];

/// A game of 5×5 boards and numbers up to 99.
#[derive(Clone)]
pub struct SiteGame {
    level: Level,
    draws: Vec<u8>,
    turns: [u8; TABLE_LEN],
    /// Group after group. Copies of the last board fill up the last one.
    rows: Vec<GroupRow>,
    board_count: usize,
}

impl SiteGame {
    pub fn draws(&self) -> &[u8] {
        &self.draws
    }

    #[expect(clippy::unused_self, reason = "both kinds of storage have the same methods")]
    pub fn side(&self) -> usize {
        SIDE
    }

    pub fn board_count(&self) -> usize {
        self.board_count
    }

    pub fn row(&self, board: usize, row: usize) -> &[u8] {
        let (group, place) = (board / BOARDS_PER_GROUP, board % BOARDS_PER_GROUP);
        &self.rows[group * SIDE + row][offset(place)..][..SIDE]
    }

    pub fn turn_of(&self, number: u8) -> u8 {
        self.turns[usize::from(number) % TABLE_LEN]
    }

    #[inline]
    pub fn winning_turns(&self) -> Vec<u8> {
        dispatch!(self.level, simd => winning_turns(simd, self))
    }
}

/// Where a board's cells start in each vector of its group.
fn offset(board: usize) -> usize {
    board / BOARDS_PER_BLOCK * BLOCK + board % BOARDS_PER_BLOCK * SIDE
}

#[inline(always)]
fn winning_turns<S: Simd>(simd: S, game: &SiteGame) -> Vec<u8> {
    let low_turns = u8x64::from_slice(simd, &game.turns[..VECTOR]);
    let high_turns = u8x64::from_slice(simd, &game.turns[VECTOR..]);
    #[expect(clippy::cast_possible_truncation, reason = "an offset is below 64")]
    let first_cells = u8x64::from_fn(simd, |board| offset(board % BOARDS_PER_GROUP) as u8);

    let (groups, _) = game.rows.as_chunks::<SIDE>();
    // Sized first, because the compiler would save every vector to the stack around a push.
    let mut winning = vec![[NEVER; BOARDS_PER_GROUP]; groups.len()];
    for (group, winning) in groups.iter().zip(&mut winning) {
        let mut columns = u8x64::splat(simd, 0);
        let mut earliest_row = u8x64::splat(simd, NEVER);
        for cells in group {
            let turns = low_turns.concat_swizzle_dyn(high_turns, u8x64::from_slice(simd, cells));
            columns = columns.max(turns);
            earliest_row = earliest_row.min(over_five_cells(turns, u8x64::max));
        }
        let earliest = earliest_row.min(over_five_cells(columns, u8x64::min));
        winning.copy_from_slice(&earliest.swizzle_dyn(first_cells).as_slice()[..BOARDS_PER_GROUP]);
    }
    let mut winning = winning.into_flattened();
    winning.truncate(game.board_count);
    winning
}

/// Combines each byte with the next four, so that the first cell of a row stands for all five.
#[inline(always)]
fn over_five_cells<S: Simd>(
    cells: u8x64<S>,
    combine: impl Fn(u8x64<S>, u8x64<S>) -> u8x64<S>,
) -> u8x64<S> {
    let two = combine(cells, cells.slide_within_blocks::<1>(cells));
    let four = combine(two, two.slide_within_blocks::<2>(two));
    combine(four, cells.slide_within_blocks::<4>(cells))
}
