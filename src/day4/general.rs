//! Storage for any game: boards of any size, and any `u32` as a number.

use std::collections::HashMap;

/// The turn of a number that is not drawn.
const NEVER: u32 = u32::MAX;
/// Every draw needs a turn before [`NEVER`].
pub const MAX_DRAWS: usize = NEVER as usize - 1;

#[derive(Clone)]
pub struct GeneralGame {
    draws: Vec<u32>,
    turns: TurnTable,
    side: usize,
    /// Board after board, and row after row.
    cells: Vec<u32>,
}

impl GeneralGame {
    pub fn new(draws: Vec<u32>, side: usize, cells: Vec<u32>) -> Self {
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
        let mut columns = vec![0; self.side];
        let winning_turn = |board: &[u32]| {
            columns.fill(0);
            let mut earliest_row = NEVER;
            for row in board.chunks_exact(self.side) {
                let mut latest = 0;
                for (&number, column) in row.iter().zip(&mut columns) {
                    let turn = self.turn_of(number);
                    latest = turn.max(latest);
                    *column = turn.max(*column);
                }
                earliest_row = earliest_row.min(latest);
            }
            columns.iter().copied().fold(earliest_row, u32::min)
        };
        self.cells.chunks_exact(self.side * self.side).map(winning_turn).collect()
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
