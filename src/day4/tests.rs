//! What the tests share: the example, and a game that is played draw by draw.

mod alignment;
mod damage;
mod errors;
mod forms;
mod guesses;
mod lost_draws;
mod readers;
mod rules;
mod shapes;
mod spreadsheets;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

use super::{Game, Line, Win, parse, part1, part2};

const EXAMPLE: &str = include_str!("example.txt");
const SAMPLE: &str = include_str!("../../input/samples/day4.txt");
const RANGE: &str = "expected a number from 0 to 4294967295";

#[track_caller]
fn answers(input: &str) -> (u128, u128) {
    let game = parse(input).unwrap();
    (part1(&game).unwrap(), part2(&game).unwrap())
}

/// `expected` is the first line of the error. No line end may change it.
#[track_caller]
fn assert_error(input: &str, expected: &str) {
    for (mark, line_end) in [("", "\n"), ("", "\r"), ("\u{feff}", "\r\n")] {
        let error = parse(&format!("{mark}{}", input.replace('\n', line_end))).unwrap_err();
        assert_eq!(error.to_string().lines().next(), Some(expected));
    }
}

fn sample_game() -> NaiveGame {
    NaiveGame::of(&parse(SAMPLE).unwrap())
}

#[track_caller]
fn sample_with(text: &str, changed: &str) -> String {
    assert_eq!(SAMPLE.matches(text).count(), 1);
    SAMPLE.replace(text, changed)
}

fn wrong_commas(line: usize, with: &str, first_row: usize) -> String {
    let expected = format!("a row {with} a comma or semicolon, as on line {first_row}");
    format!("line {line}, column 1: expected {expected}")
}

fn with_commas(text: &str) -> String {
    with_marks(text, ",", "")
}

/// Takes lines of cells between spaces, and saves them as a spreadsheet does.
fn with_marks(text: &str, gap: &str, quote: &str) -> String {
    let save_line = |line: &str| {
        let cells = line.split_whitespace().map(|cell| format!("{quote}{cell}{quote}"));
        cells.collect::<Vec<_>>().join(gap)
    };
    text.lines().map(save_line).collect::<Vec<_>>().join("\n")
}

/// The same cases on every run. `PROPTEST_CASES` sets how many.
fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() }
}

type Grid<T> = Vec<Vec<T>>;

/// Different numbers below 100, as on the site's boards.
fn any_board(side: usize) -> impl Strategy<Value = Grid<u32>> {
    let cells = subsequence((0..100).collect::<Vec<_>>(), side * side).prop_shuffle();
    cells.prop_map(move |cells| cells.chunks(side).map(<[u32]>::to_vec).collect())
}

/// A game in plain vectors.
#[derive(Clone, Debug, PartialEq)]
struct NaiveGame {
    draws: Vec<u32>,
    boards: Vec<Grid<u32>>,
}

#[derive(Debug, PartialEq)]
struct NaiveWin {
    board: usize,
    turn: usize,
    draw: u32,
    line: Line,
    marks: Grid<bool>,
    score: u128,
}

impl NaiveGame {
    fn of(game: &Game) -> Self {
        let boards = game.boards().map(|board| board.rows().map(Iterator::collect).collect());
        Self { draws: game.draws().collect(), boards: boards.collect() }
    }

    fn any(
        side: usize,
        number: impl Strategy<Value = u32> + Clone,
        max_draws: usize,
        max_boards: usize,
    ) -> impl Strategy<Value = Self> {
        let boards = vec(vec(vec(number.clone(), side), side), 1..=max_boards);
        (vec(number, 2..=max_draws), boards).prop_map(|(draws, boards)| Self { draws, boards })
    }

    /// The site's layout, if the boards are 5×5 and the numbers are below 100.
    fn text(&self) -> String {
        let mut lines = vec![self.draws.iter().map(u32::to_string).collect::<Vec<_>>().join(",")];
        for board in &self.boards {
            lines.push(String::new());
            for row in board {
                lines.push(row.iter().map(|n| format!("{n:2}")).collect::<Vec<_>>().join(" "));
            }
        }
        lines.join("\n")
    }

    /// Marks each draw on each board that is still playing.
    fn play(&self) -> Vec<NaiveWin> {
        let side = self.boards[0].len();
        let mut playing = vec![Some(vec![vec![false; side]; side]); self.boards.len()];
        let mut wins = Vec::new();
        for (turn, &draw) in (1..).zip(&self.draws) {
            for (board, numbers) in self.boards.iter().enumerate() {
                let Some(mut marks) = playing[board].take() else { continue };
                let mut unmarked_sum = 0;
                for (&number, mark) in numbers.iter().flatten().zip(marks.iter_mut().flatten()) {
                    *mark |= number == draw;
                    unmarked_sum += if *mark { 0 } else { u128::from(number) };
                }
                let row = marks.iter().position(|row| !row.contains(&false));
                let column = (0..side).find(|&column| marks.iter().all(|row| row[column]));
                if let Some(line) = row.map(Line::Row).or(column.map(Line::Column)) {
                    let score = unmarked_sum * u128::from(draw);
                    wins.push(NaiveWin { board, turn, draw, line, marks, score });
                } else {
                    playing[board] = Some(marks);
                }
            }
        }
        wins
    }

    /// Checks all that the games can tell against playing this one out.
    #[track_caller]
    fn assert_matches(&self, games: &[Game]) {
        let played = self.play();
        for game in games {
            assert_eq!(&NaiveGame::of(game), self);
            assert_eq!(game.wins().map(NaiveWin::of).collect::<Vec<_>>(), played);
            assert_eq!(game.first_win().map(NaiveWin::of).as_ref(), played.first());
            assert_eq!(game.last_win().map(NaiveWin::of).as_ref(), played.last());
            assert_eq!(part1(game).ok(), played.first().map(|win| win.score));
            assert_eq!(part2(game).ok(), played.last().map(|win| win.score));
        }
    }
}

impl NaiveWin {
    fn of(win: Win<'_>) -> Self {
        Self {
            board: win.board().index(),
            turn: win.turn(),
            draw: win.draw(),
            line: win.line(),
            marks: win.board().marks(win.turn()).map(Iterator::collect).collect(),
            score: win.score(),
        }
    }
}
