//! The site reader: text in the site's layout to bytes.
//!
//! Every byte is checked, and anything unusual gives `None`. One block takes the text of one row,
//! and the rows of three such blocks then share a block of cells:
//!
//! ```text
//! text     ⏎⏎22 13 17 11  0     ⏎⏎ 3 15  0  2 22     ⏎⏎14 21 17 24  4
//! cells    22 13 17 11 0   3 15 0 2 22   14 21 17 24 4   (1 spare)
//! ```

use std::array;

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x16, u8x64, u16x32};

use super::{
    BLOCK, BOARDS_PER_BLOCK, BOARDS_PER_GROUP, GroupRow, MAX_DRAWS, NEVER, SIDE, SiteGame,
    TABLE_LEN, VECTOR,
};
use crate::day4::site_size::{MAX_NUMBER, has_site_size};

/// The text of a row, without its line end.
const ROW_LEN: usize = 3 * SIDE - 1;
/// The text of a board: two line ends, then the rows with a line end between them.
const LF_BOARD_LEN: usize = SIDE * ROW_LEN + (SIDE + 1);
const CRLF_BOARD_LEN: usize = SIDE * ROW_LEN + (SIDE + 1) * 2;

#[inline]
pub fn read(level: Level, text: &str) -> Option<SiteGame> {
    dispatch!(level, simd => read_game(simd, text.as_bytes().trim_ascii_end()))
}

#[inline(always)]
fn read_game<S: Simd>(simd: S, text: &[u8]) -> Option<SiteGame> {
    let (draws, boards) = read_draws(simd, text)?;
    let mut turns = [NEVER; _];
    // Backwards, so that the first of two equal draws is written last.
    for (&number, turn) in draws.iter().zip(1..NEVER).rev() {
        turns[usize::from(number) % TABLE_LEN] = turn;
    }
    let (rows, board_count) = if boards.starts_with(b"\r") {
        read_boards::<S, CRLF_BOARD_LEN>(simd, boards, b"\r\n")?
    } else {
        read_boards::<S, LF_BOARD_LEN>(simd, boards, b"\n")?
    };
    // The general reader tells whether a number that is not drawn was lost.
    let site_turns = &turns[..=MAX_NUMBER as usize];
    if has_site_size(draws.len(), board_count, SIDE) && latest(site_turns) == NEVER {
        return None;
    }
    Some(SiteGame { level: simd.level(), draws, turns, rows, board_count })
}

/// Unlike `Iterator::max`, a fold becomes vector code.
#[inline(always)]
fn latest(turns: &[u8]) -> u8 {
    turns.iter().copied().fold(0, u8::max)
}

/// Reads 2 to 254 numbers of one or two digits, with one comma between each two. Returns them,
/// and the text that follows.
#[inline(always)]
fn read_draws<S: Simd>(simd: S, mut text: &[u8]) -> Option<(Vec<u8>, &[u8])> {
    let mut draws = Vec::with_capacity(MAX_DRAWS + VECTOR);
    let mut starts_with_number = 1;
    while draws.len() <= MAX_DRAWS {
        // A board is longer than this window, so only a text without one runs out.
        let window = text.get(..VECTOR + 2)?;
        let first = u8x64::from_slice(simd, &window[..VECTOR]);
        let second = u8x64::from_slice(simd, &window[1..=VECTOR]) - b'0';
        let third = u8x64::from_slice(simd, &window[2..]) - b'0';

        // Each of these has a bit for each byte. Here, the lowest bit is on the left:
        //
        //     text               7 , 4 2 , , 1 0 5 ⏎ ⏎ 2 2
        //     commas             . 1 . . 1 1 . . . . . . .
        //     digits             1 . 1 1 . . 1 1 1 . . 1 1
        //     too_long           . . . . . . 1 . . . . . .     three digits start here
        //     accepted           1 1 1 1 1 1 1 1 1 . . 1 1
        //     line_and_its_end   1 1 1 1 1 1 1 1 1 1 . . .     adding 1 flips exactly these bits
        //     starts             1 . 1 . . 1 1 . . . . . .     the first byte, and after each comma
        //
        // A number must be at each start, so these draws are refused twice over: the third start is
        // not a digit, and the fourth is too long.
        let commas = first.simd_eq(b',').to_bitmask();
        let first = first - b'0';
        let digits = first.simd_le(9).to_bitmask();
        let too_long = first.max(second).max(third).simd_le(9).to_bitmask();
        let accepted = digits | commas;
        let line_and_its_end = accepted ^ accepted.wrapping_add(1);
        let starts = (commas << 1 | starts_with_number) & line_and_its_end;
        if (starts & !digits | starts & too_long) != 0 {
            return None;
        }

        let numbers = second.simd_le(9).select(times_ten(first.min(9)) + second, first);
        let numbers = numbers.compress(mask8x64::from_bitmask(simd, starts));
        let count = draws.len() + starts.count_ones() as usize;
        draws.extend_from_slice(numbers.as_slice());
        draws.truncate(count);

        if accepted != u64::MAX {
            let rest = &text[accepted.trailing_ones() as usize..];
            return (2..=MAX_DRAWS).contains(&count).then_some((draws, rest));
        }
        starts_with_number = commas >> (VECTOR - 1);
        text = &text[VECTOR..];
    }
    None
}

/// Returns the rows of the groups, and the number of boards in them.
#[inline(always)]
fn read_boards<S: Simd, const BOARD_LEN: usize>(
    simd: S,
    text: &[u8],
    line_end: &[u8],
) -> Option<(Vec<GroupRow>, usize)> {
    let (boards @ [.., last], []) = text.as_chunks::<BOARD_LEN>() else { return None };

    // A block ends where its row ends, so it starts with the line end before the row. A byte equal
    // to `padded` becomes 0, and any other has `lowest` taken off. What is left must be in `range`:
    //
    //     text     CR LF  _  8  _  _  2  _  2  3  _  _  4  _  2  x      (_ is a space)
    //     padded   CR LF  _  0  _  _  0  _  _  0  _  _  0  _  _  0
    //     lowest   CR LF  0  0  _  0  0  _  0  0  _  0  0  _  0  0
    //     digits    0  0  0  8  0  0  2  0  2  3  0  0  4  0  2 72      'x' - '0' is 72,
    //     range     0  0  9  9  0  9  9  0  9  9  0  9  9  0  9  9      so this row is refused
    //
    // The first byte is the `lead`. With LF alone, it is the end of the line before, which is
    // checked elsewhere, so here its range takes anything.
    let (lead, lead_range) = if let [cr, _] = *line_end { (cr, 0) } else { (0, u8::MAX) };
    let mut lowest = *b"\r\n00 00 00 00 00";
    let mut padded = *b"\r\n 0  0  0  0  0";
    (lowest[0], padded[0]) = (lead, lead);
    let range = [lead_range, 0, 9, 9, 0, 9, 9, 0, 9, 9, 0, 9, 9, 0, 9, 9];
    let (lowest, padded) = (in_each_block(simd, lowest), in_each_block(simd, padded));
    let zero = u8x64::splat(simd, 0);

    let mut rows = Vec::with_capacity(boards.len().div_ceil(BOARDS_PER_GROUP) * SIDE);
    let mut highest = zero;
    for boards in boards.chunks(BOARDS_PER_GROUP) {
        let boards: [_; BOARDS_PER_GROUP] = array::from_fn(|i| boards.get(i).unwrap_or(last));
        if !boards.iter().all(|board| board.starts_with(line_end)) {
            return None;
        }
        for row in 0..SIDE {
            let end = line_end.len() + (row + 1) * (line_end.len() + ROW_LEN);
            let (mut tens, mut ones) = (zero, zero);
            for place in 0..BOARDS_PER_BLOCK {
                let block =
                    |index: usize| &boards[index * BOARDS_PER_BLOCK + place][end - BLOCK..end];
                let text = from_blocks(simd, [block(0), block(1), block(2), block(3)]);
                let digits = text.simd_eq(padded).select(zero, text - lowest);
                highest = highest.max(digits);
                tens |= digits.swizzle_dyn_within_blocks(in_each_block(simd, TENS[place]));
                ones |= digits.swizzle_dyn_within_blocks(in_each_block(simd, ONES[place]));
            }
            // Otherwise the compiler saves every vector to the stack, in case `push` allocates.
            assert!(rows.len() < rows.capacity());
            rows.push((times_ten(tens) + ones).to_array());
        }
    }
    highest.simd_le(in_each_block(simd, range)).all_true().then_some((rows, boards.len()))
}

/// Where the digits of a row are, for each of the three places in a block of cells. Byte 1 is the
/// line feed, which has become 0.
const TENS: [[u8; BLOCK]; BOARDS_PER_BLOCK] = [
    [2, 5, 8, 11, 14, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 1, 1, 1, 1, 2, 5, 8, 11, 14, 1, 1, 1, 1, 1, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 5, 8, 11, 14, 1],
];
const ONES: [[u8; BLOCK]; BOARDS_PER_BLOCK] = [
    [3, 6, 9, 12, 15, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 1, 1, 1, 1, 3, 6, 9, 12, 15, 1, 1, 1, 1, 1, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 6, 9, 12, 15, 1],
];

/// x86 cannot multiply bytes. Pairs of bytes do as well, since ten times a digit carries nothing.
#[inline(always)]
fn times_ten<S: Simd>(digits: u8x64<S>) -> u8x64<S> {
    (digits.bitcast::<u16x32<S>>() * 10).bitcast()
}

#[inline(always)]
fn in_each_block<S: Simd>(simd: S, block: [u8; BLOCK]) -> u8x64<S> {
    u8x64::block_splat(u8x16::from_slice(simd, &block))
}

#[inline(always)]
fn from_blocks<S: Simd>(simd: S, [a, b, c, d]: [&[u8]; 4]) -> u8x64<S> {
    let low = u8x16::from_slice(simd, a).combine(u8x16::from_slice(simd, b));
    low.combine(u8x16::from_slice(simd, c).combine(u8x16::from_slice(simd, d)))
}
