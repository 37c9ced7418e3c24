//! The rules: who wins when, with which line, and for what score.
//!
//! Each `use<..>` spells out what edition 2024 implies, so that a user can switch to 2021.

use std::fmt;

use super::general::GeneralGame;
use super::site::SiteGame;

/// The draws and the boards, as [`parse`](super::parse()) read them.
///
/// Boards, rows and columns count from 0. Turn `n` is the state after `n` draws.
///
/// ```
/// let game = aoc2021::day4::parse("5,9,2,7\n\n2 5\n7 1\n\n7 5\n2 9")?;
/// assert_eq!(game.draws().collect::<Vec<_>>(), [5, 9, 2, 7]);
///
/// let order: Vec<_> = game.wins().map(|win| (win.board().index(), win.turn())).collect();
/// assert_eq!(order, [(1, 2), (0, 3)]);
/// # Ok::<(), aoc2021::diagnostic::Diagnostic>(())
/// ```
#[derive(Clone)]
pub struct Game(Storage);

/// Both kinds have the same methods, one in bytes and one in `u32`s. In both, a number that is
/// not drawn, or a board that does not win, has a turn after the last draw.
#[derive(Clone)]
enum Storage {
    Site(SiteGame),
    General(GeneralGame),
}

/// Compiles one expression for each kind of storage, so that no inner loop has to choose.
macro_rules! with_storage {
    ($game:expr, $storage:ident => $body:expr) => {
        match &$game.0 {
            Storage::Site($storage) => $body,
            Storage::General($storage) => $body,
        }
    };
}

impl Game {
    pub(super) fn from_site(site: SiteGame) -> Self {
        Self(Storage::Site(site))
    }

    pub(super) fn from_general(general: GeneralGame) -> Self {
        Self(Storage::General(general))
    }

    #[cfg(test)]
    pub(super) fn is_from_site(&self) -> bool {
        matches!(self.0, Storage::Site(_))
    }

    /// The numbers in the order in which they are drawn, repeats included.
    #[must_use]
    pub fn draws(&self) -> impl ExactSizeIterator<Item = u32> + DoubleEndedIterator + use<'_> {
        (0..self.last_turn()).map(|index| self.draw(index))
    }

    /// The boards, in the order of the input.
    #[must_use]
    pub fn boards(&self) -> impl ExactSizeIterator<Item = Board<'_>> + DoubleEndedIterator {
        let count = with_storage!(self, game => game.board_count());
        (0..count).map(|index| Board { game: self, index })
    }

    /// The number of rows, and of columns, on each board.
    #[must_use]
    pub fn side(&self) -> usize {
        with_storage!(self, game => game.side())
    }

    /// Every win, earliest first. Boards that win on the same turn keep the order of the input,
    /// and boards that never win are left out.
    #[must_use]
    pub fn wins(&self) -> impl ExactSizeIterator<Item = Win<'_>> + DoubleEndedIterator {
        let mut wins: Vec<(usize, usize)> = with_storage!(self, game => {
            game.winning_turns().into_iter().map(|turn| turn as usize).zip(0..).collect()
        });
        wins.retain(|&(turn, _)| turn <= self.last_turn());
        wins.sort_unstable();
        wins.into_iter().map(|(turn, index)| self.win(index, turn))
    }

    /// The first of [`wins`](Self::wins), found without sorting.
    #[must_use]
    #[inline]
    pub fn first_win(&self) -> Option<Win<'_>> {
        with_storage!(self, game => {
            let turns = game.winning_turns();
            let earliest = turns.iter().copied().min()?;
            let index = turns.iter().position(|&turn| turn == earliest)?;
            (earliest as usize <= self.last_turn()).then(|| self.win(index, earliest as usize))
        })
    }

    /// The last of [`wins`](Self::wins), found without sorting.
    #[must_use]
    #[inline]
    pub fn last_win(&self) -> Option<Win<'_>> {
        with_storage!(self, game => {
            let turns = game.winning_turns();
            let end = self.last_turn().try_into().ok()?;
            // Nobody wins on turn 0, so it can stand for "never". A filter would not vectorise.
            let latest = turns.iter().map(|&turn| if turn <= end { turn } else { 0 }).max()?;
            let index = turns.iter().rposition(|&turn| turn == latest)?;
            Some(self.win(index, latest as usize))
        })
    }

    fn win(&self, index: usize, turn: usize) -> Win<'_> {
        Win { board: Board { game: self, index }, turn }
    }

    fn last_turn(&self) -> usize {
        with_storage!(self, game => game.draws().len())
    }

    fn draw(&self, index: usize) -> u32 {
        with_storage!(self, game => widen(game.draws()[index]))
    }
}

/// One board of a [`Game`].
///
/// ```
/// let game = aoc2021::day4::parse("5,9,2,7\n\n7 5\n2 9")?;
/// let board = game.boards().next().unwrap();
///
/// let numbers: Vec<Vec<u32>> = board.rows().map(Iterator::collect).collect();
/// assert_eq!(numbers, [[7, 5], [2, 9]]);
/// let marks: Vec<Vec<bool>> = board.marks(1).map(Iterator::collect).collect();
/// assert_eq!(marks, [[false, true], [false, false]]);
/// # Ok::<(), aoc2021::diagnostic::Diagnostic>(())
/// ```
#[derive(Clone, Copy)]
pub struct Board<'a> {
    game: &'a Game,
    index: usize,
}

impl<'a> Board<'a> {
    /// The board's place in the input, from 0.
    #[must_use]
    pub fn index(self) -> usize {
        self.index
    }

    /// The numbers, row by row.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = u32> + use<'a>> + use<'a> {
        self.grid(move |row, column| {
            with_storage!(self.game, game => widen(game.row(self.index, row)[column]))
        })
    }

    /// Which cells are marked after `turn` draws, row by row. Nothing changes after the last draw.
    pub fn marks(
        self,
        turn: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = bool> + use<'a>> + use<'a> {
        let turn = turn.min(self.game.last_turn());
        self.grid(move |row, column| self.turn_at(row, column) <= turn)
    }

    fn grid<T>(
        self,
        cell: impl Fn(usize, usize) -> T + Copy,
    ) -> impl Iterator<Item = impl Iterator<Item = T>> {
        let side = self.game.side();
        (0..side).map(move |row| (0..side).map(move |column| cell(row, column)))
    }

    fn turn_at(self, row: usize, column: usize) -> usize {
        with_storage!(self.game, game => game.turn_of(game.row(self.index, row)[column]) as usize)
    }
}

/// A row or a column of a board, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
}

/// The moment at which a board wins.
///
/// ```
/// use aoc2021::day4::{self, Line};
///
/// let game = day4::parse("5,9,2,7\n\n7 5\n2 9")?;
/// let win = game.first_win().unwrap();
/// assert_eq!((win.turn(), win.draw(), win.line()), (2, 9, Line::Column(1)));
/// assert_eq!((win.unmarked_sum(), win.score()), (7 + 2, 81));
/// # Ok::<(), aoc2021::diagnostic::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Win<'a> {
    board: Board<'a>,
    turn: usize,
}

impl<'a> Win<'a> {
    /// The board that wins.
    #[must_use]
    pub fn board(self) -> Board<'a> {
        self.board
    }

    /// How many draws it takes, the winning one included.
    #[must_use]
    pub fn turn(self) -> usize {
        self.turn
    }

    /// The number that completes the line.
    #[must_use]
    pub fn draw(self) -> u32 {
        self.board.game.draw(self.turn - 1)
    }

    /// The completed line. Of several, it is the topmost row, or else the leftmost column.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "a win always has a complete line")]
    pub fn line(self) -> Line {
        let side = self.board.game.side();
        let marked = |row, column| self.board.turn_at(row, column) <= self.turn;
        let row = (0..side).find(|&row| (0..side).all(|column| marked(row, column)));
        let column = || (0..side).find(|&column| (0..side).all(|row| marked(row, column)));
        row.map(Line::Row).or_else(|| column().map(Line::Column)).expect("a line is complete")
    }

    /// The sum of the numbers that are still unmarked.
    #[must_use]
    #[inline]
    pub fn unmarked_sum(self) -> u128 {
        with_storage!(self.board.game, game => {
            let mut sum = 0;
            for row in 0..game.side() {
                for &number in game.row(self.board.index, row) {
                    let unmarked = game.turn_of(number) as usize > self.turn;
                    sum += u128::from(if unmarked { number } else { 0 });
                }
            }
            sum
        })
    }

    /// The unmarked sum times the winning draw.
    #[must_use]
    #[inline]
    pub fn score(self) -> u128 {
        self.unmarked_sum() * u128::from(self.draw())
    }
}

fn widen(number: impl Into<u32>) -> u32 {
    number.into()
}

// By hand, so that a game prints alike however it is stored.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (draws, boards): (Vec<_>, Vec<_>) = (self.draws().collect(), self.boards().collect());
        f.debug_struct("Game").field("draws", &draws).field("boards", &boards).finish()
    }
}

impl fmt::Debug for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<Vec<u32>> = self.rows().map(Iterator::collect).collect();
        f.debug_struct("Board").field("index", &self.index).field("rows", &rows).finish()
    }
}
