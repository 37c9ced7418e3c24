//! What the program adds for day 4: its example, a note about the input, and pictures of the wins.

mod note;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use aoc2021::day4::{self, Game, Line, Win};

use self::note::note;
use super::args::Detail;
use super::table::Extras;

pub const EXTRAS: Extras = Extras { example: EXAMPLE, note, explain };

const EXAMPLE: &str = include_str!("../day4/example.txt");

fn losers(game: &Game) -> Option<String> {
    match game.boards().len() - game.wins().len() {
        0 => None,
        1 => Some("1 board never wins".to_owned()),
        losers => Some(format!("{losers} boards never win")),
    }
}

/// A style, and the brackets that say the same without colour.
struct Look(Style, char, char);

const UNMARKED: Look = Look(Style::new(), ' ', ' ');
const MARKED: Look = Look(AnsiColor::Cyan.on_default(), '(', ')');
const IN_LINE: Look = Look(AnsiColor::Green.on_default().bold(), '[', ']');
const WINNING_DRAW: Look = Look(AnsiColor::Green.on_default().bold().invert(), '<', '>');

impl Look {
    fn paint(&self, cell: &str) -> String {
        let Self(style, open, close) = self;
        format!("{style}{open}{cell}{close}{style:#}")
    }
}

fn explain(out: &mut dyn Write, input: &str, part: Option<u8>, detail: Detail) -> io::Result<()> {
    // The solvers have reported a bad input already.
    let Ok(game) = &day4::parse(input) else { return Ok(()) };
    let (side, boards) = (game.side(), game.boards().len());
    let (draws, boards_text) = (count(game.draws().len(), "draw"), count(boards, "board"));
    let losers = losers(game).unwrap_or_else(|| "Every board wins".to_owned());
    writeln!(out, "\n{draws} and {boards_text} of {side}×{side}. {losers}.")?;
    let [marked, line, draw] = [MARKED, IN_LINE, WINNING_DRAW].map(|look| look.paint("n"));
    writeln!(out, "{marked} marked   {line} completed line   {draw} winning draw")?;

    for (number, order, win) in [(1, "first", game.first_win()), (2, "last", game.last_win())] {
        let Some(win) = win.filter(|_| part.is_none_or(|part| part == number)) else { continue };
        let (board, turn, line) = (win.board().index() + 1, win.turn(), name(win.line()));
        writeln!(out, "\nPart {number}: board {board} wins {order}, on turn {turn}, with {line}.")?;
        let tied = game.wins().filter(|other| other.turn() == turn).count() - 1;
        if tied > 0 {
            let others = count(tied, "other board");
            writeln!(out, "It is tied with {others}, and comes {order} of them in the file.")?;
        }
        picture(out, win)?;
    }
    if detail == Detail::All { every_board(out, game) } else { Ok(()) }
}

fn picture(out: &mut dyn Write, win: Win<'_>) -> io::Result<()> {
    let (board, line) = (win.board(), win.line());
    let width = digits(board.rows().flatten().max());
    writeln!(out)?;
    for (row, (numbers, marks)) in board.rows().zip(board.marks(win.turn())).enumerate() {
        let cells = numbers.zip(marks).enumerate().map(|(column, (number, marked))| {
            let in_line = line == Line::Row(row) || line == Line::Column(column);
            let look = match (in_line, marked) {
                (true, _) if number == win.draw() => WINNING_DRAW,
                (true, _) => IN_LINE,
                (false, true) => MARKED,
                (false, false) => UNMARKED,
            };
            look.paint(&format!("{number:width$}"))
        });
        writeln!(out, "  {}", cells.collect::<Vec<_>>().join(" ").trim_end())?;
    }
    let (sum, draw, score) = (win.unmarked_sum(), win.draw(), win.score());
    writeln!(out, "\n  unmarked sum × winning draw: {sum} × {draw} = {score}")
}

fn every_board(out: &mut dyn Write, game: &Game) -> io::Result<()> {
    let board_width = digits(Some(game.boards().len()));
    let turn_width = digits(Some(game.draws().len()));
    let line_width = name(Line::Column(game.side() - 1)).len();
    let sum_width = digits(game.wins().map(Win::unmarked_sum).max());
    let draw_width = digits(game.wins().map(Win::draw).max());

    writeln!(out, "\nIn winning order:\n")?;
    let mut has_won = vec![false; game.boards().len()];
    for win in game.wins() {
        has_won[win.board().index()] = true;
        let (board, turn, line) = (win.board().index() + 1, win.turn(), name(win.line()));
        let (sum, draw, score) = (win.unmarked_sum(), win.draw(), win.score());
        write!(out, "  board {board:board_width$}  turn {turn:turn_width$}  {line:line_width$}")?;
        writeln!(out, "  {sum:sum_width$} × {draw:draw_width$} = {score}")?;
    }
    for (board, _) in (1_usize..).zip(has_won).filter(|&(_, won)| !won) {
        writeln!(out, "  board {board:board_width$}  never wins")?;
    }
    Ok(())
}

fn name(line: Line) -> String {
    match line {
        Line::Row(row) => format!("row {}", row + 1),
        Line::Column(column) => format!("column {}", column + 1),
    }
}

fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn digits(largest: Option<impl ToString>) -> usize {
    largest.map_or(0, |number| number.to_string().len())
}
