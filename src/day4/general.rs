//! Any game: its numbers, and its winning turns.

mod read;

use std::collections::HashMap;

pub use read::read;

/// The turn of a number that is not drawn.
const NEVER: u32 = u32::MAX;
/// Every draw needs a turn before [`NEVER`].
const MAX_DRAWS: usize = NEVER as usize - 1;

#[derive(Clone)]
pub struct GeneralGame {
    draws: Vec<u32>,
    turns: TurnTable,
    side: usize,
    /// Board after board, and row after row.
    cells: Vec<u32>,
}

impl GeneralGame {
    fn new(draws: Vec<u32>, side: usize, cells: Vec<u32>) -> Self {
        let turns = TurnTable::new(&draws);
        Self { draws, turns, side, cells }
    }

    pub fn draws(&self) -> &[u32] {
        &self.draws
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn board_count(&self) -> usize {
        self.cells.len() / (self.side * self.side)
    }

    pub fn row(&self, board: usize, row: usize) -> &[u32] {
        &self.cells[(board * self.side + row) * self.side..][..self.side]
    }

    pub fn turn_of(&self, number: u32) -> u32 {
        self.turns.get(number)
    }

    pub fn winning_turns(&self) -> Vec<u32> {
        match self.side {
            // The same code, but with the puzzle's own side as a constant, its loops unroll.
            5 => self.winning_turns_with(&mut [0; 5]),
            side => self.winning_turns_with(&mut vec![0; side]),
        }
    }

    /// `columns` is room for the latest turn in each column of one board.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "only inlined code sees the constant side")]
    fn winning_turns_with(&self, columns: &mut [u32]) -> Vec<u32> {
        let side = columns.len();
        let mut winning = vec![NEVER; self.board_count()];
        for (board, earliest) in self.cells.chunks_exact(side * side).zip(&mut winning) {
            columns.fill(0);
            for row in board.chunks_exact(side) {
                let mut latest = 0;
                for (&number, column) in row.iter().zip(&mut *columns) {
                    let turn = self.turn_of(number);
                    latest = turn.max(latest);
                    *column = turn.max(*column);
                }
                *earliest = latest.min(*earliest);
            }
            *earliest = columns.iter().copied().fold(*earliest, u32::min);
        }
        winning
    }
}

/// The turn on which each number is first drawn. A table is many times faster than a map, but
/// only a map keeps a large number as cheap as a small one.
#[derive(Clone)]
struct TurnTable {
    small: Box<[u32; 1024]>,
    large: HashMap<u32, u32>,
}

impl TurnTable {
    fn new(draws: &[u32]) -> Self {
        let (mut small, mut large) = (Box::new([NEVER; _]), HashMap::new());
        for (turn, &number) in (1..NEVER).zip(draws) {
            let first = match small.get_mut(number as usize) {
                Some(first) => first,
                None => large.entry(number).or_insert(NEVER),
            };
            *first = turn.min(*first);
        }
        Self { small, large }
    }

    fn get(&self, number: u32) -> u32 {
        let turn = self.small.get(number as usize).or_else(|| self.large.get(&number));
        turn.copied().unwrap_or(NEVER)
    }
}
