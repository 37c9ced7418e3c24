//! What the program adds for day 4: a note about the input, and the winning boards as pictures.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use aoc2021::day4::{self, Game, Line, Win};

use super::args::Detail;
use super::table::Extras;

pub const EXTRAS: Extras = Extras { note, explain };

const EXAMPLE: &str = include_str!("../day4/example.txt");

/// A damaged input can still be a valid game, with other answers. Only its shape gives it away.
fn note(input: &str) -> Option<String> {
    let game = day4::parse(input).ok()?;
    if is_example(&game) {
        let advice = "pass yours with `-d 4 -i FILE`";
        return Some(format!("this is the puzzle's example, not your input: {advice}"));
    }
    let (draws, boards, side) = (game.draws().len(), game.boards().len(), game.side());
    let differences = [
        (draws != 100).then(|| format!("{} (not 100)", count(draws, "draw"))),
        (boards != 100).then(|| format!("{} (not 100)", count(boards, "board"))),
        (side != 5).then(|| format!("{side}×{side} (not 5×5)")),
        repeated_draw(&game).map(|number| format!("{number} is drawn twice")),
        losers(&game),
    ];
    let differences = differences.into_iter().flatten().reduce(|all, next| all + ", " + &next)?;
    Some(format!("this is not a whole input from the site: {differences}"))
}

fn is_example(game: &Game) -> bool {
    day4::parse(EXAMPLE).is_ok_and(|example| {
        game.side() == example.side()
            && game.draws().eq(example.draws())
            && cells(game).eq(cells(&example))
    })
}

fn repeated_draw(game: &Game) -> Option<u32> {
    // A set would take several times the memory.
    let mut draws: Vec<_> = game.draws().collect();
    draws.sort_unstable();
    draws.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}

fn losers(game: &Game) -> Option<String> {
    match game.boards().len() - game.wins().len() {
        0 => None,
        1 => Some("1 board never wins".to_owned()),
        losers => Some(format!("{losers} boards never win")),
    }
}

fn cells(game: &Game) -> impl Iterator<Item = u32> + use<'_> {
    game.boards().flat_map(|board| board.rows().flatten())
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

#[cfg(test)]
mod tests {
    use super::{Detail, EXAMPLE, EXTRAS, explain, note};
    use crate::cli::found::FOUND;
    use crate::cli::tests::Folder;
    use crate::cli::{Day, Status, days};

    const DAYS: &[Day] = days![Day::new(4, &[]).with(EXTRAS)];

    fn folder(input: &str) -> Folder {
        Folder::finding(FOUND).with_input(4, input)
    }

    #[test]
    fn the_program_has_these_extras() {
        let output = folder(EXAMPLE).run(crate::DAYS, "-d4 --explain");
        assert!(output.out.contains("Part 2: board 2 wins last"), "{}", output.out);
        assert!(output.err.contains("note: this is the puzzle's example"), "{}", output.err);
    }

    #[test]
    fn the_example_is_known_in_any_form() {
        let is_example = |input: &str| note(input).is_some_and(|note| note.contains("example"));
        assert!(is_example(&EXAMPLE.replace('\n', "\r\n").replace("  ", " 0")));
        assert!(!is_example(&EXAMPLE.replace(",26,1", "")));
        assert!(!is_example(&EXAMPLE.replace("11 10", "11 11")));
    }

    #[test]
    fn the_note_says_how_a_game_differs_from_a_whole_input() {
        let whole = include_str!("../../input/samples/day4.txt");
        assert_eq!(note(whole), None);
        assert_eq!(note(&format!("Day 4\n{}", whole.replace(',', " "))), None);

        let (draws, boards) = whole.split_once('\n').unwrap();
        let [first, _, rest] = draws.splitn(3, ',').collect::<Vec<_>>()[..] else { panic!() };
        for (input, differences) in [
            (format!("{rest}\n{boards}"), "98 draws (not 100)"),
            (format!("{first},{first},{rest}\n{boards}"), &format!("{first} is drawn twice")),
            (whole.rsplit_once("\n\n").unwrap().0.to_owned(), "99 boards (not 100)"),
            (
                "7,\n7 7\n1 2\n3 4\n5 6".to_owned(),
                "1 draw (not 100), 2 boards (not 100), 2×2 (not 5×5), 1 board never wins",
            ),
        ] {
            let expected = format!("this is not a whole input from the site: {differences}");
            assert_eq!(note(&input), Some(expected));
        }
    }

    #[test]
    fn a_game_without_a_winner_prints_nothing() {
        let output = folder("1,4\n1 2\n3 4").run(DAYS, "-d4 --explain");
        output.assert(Status::Error, "", "error: no board wins[..]\n...\n");
    }

    #[test]
    fn the_picture_tells_of_ties_and_losers_and_stays_aligned() {
        let input =
            "1,4294967295,7\n\n8 8\n8 8\n\n1 20\n4294967295 7\n\n1 4294967295\n3 3\n\n9 7\n9 1";
        let expected = "\
Day 4 - Part 1 : 115964116965

3 draws and 4 boards of 2×2. 1 board never wins.
(n) marked   [n] completed line   <n> winning draw

Part 1: board 2 wins first, on turn 2, with column 1.
It is tied with 1 other board, and comes first of them in the file.

  [         1]          20
  <4294967295>           7

  unmarked sum × winning draw: 27 × 4294967295 = 115964116965

In winning order:

  board 2  turn 2  column 1  27 × 4294967295 = 115964116965
  board 3  turn 2  row 1      6 × 4294967295 = 25769803770
  board 4  turn 3  column 2  18 ×          7 = 126
  board 1  never wins
";
        assert_eq!(folder(input).run(DAYS, "-d4 -p1 --explain=all").out, expected);
    }

    #[test]
    fn the_picture_has_colour() {
        let mut out = Vec::new();
        explain(&mut out, EXAMPLE, None, Detail::Answers).unwrap();
        assert!(String::from_utf8(out).unwrap().contains("<24>\x1b[0m"));
    }
}
