//! A game, saved in every way that must give the same game.

use proptest::prelude::*;
use proptest::sample::select;

use super::{EXAMPLE, NaiveGame, answers, with_commas};
use crate::day4::parse;

#[test]
fn every_form_gives_the_same_game() {
    let (draws, boards) = EXAMPLE.split_once('\n').unwrap();
    let forms = [
        ("as sent", EXAMPLE.to_owned()),
        ("no final line end", EXAMPLE.trim_end().to_owned()),
        ("blank lines around", format!("\n \n\t\n{EXAMPLE}\n  \n\n")),
        ("no blank lines", EXAMPLE.replace("\n\n", "\n")),
        ("packed", EXAMPLE.replace("\n\n", "\n").replace("  ", " ").replace("\n ", "\n")),
        ("double spaced", EXAMPLE.replace('\n', "\n\n")),
        ("a blank line in a board", EXAMPLE.replace("24\n21", "24\n\n21")),
        ("two boards run together", EXAMPLE.replace("19\n\n", "19\n")),
        ("indented", format!("    {}", EXAMPLE.replace('\n', "\n    "))),
        ("trailing spaces", EXAMPLE.replace('\n', " \t\n")),
        ("tabs", EXAMPLE.replace(' ', "\t")),
        ("no-break spaces", EXAMPLE.replace(' ', "\u{a0}")),
        ("two files joined", format!("{draws}\n\u{feff}{}", boards.trim_start())),
        ("byte order marks for spaces", EXAMPLE.replace(' ', "\u{feff}")),
        ("a byte order mark among the draws", EXAMPLE.replace("11,17", "11,\u{feff}17")),
        ("zero padded", EXAMPLE.replace("  ", " 0").replace("\n ", "\n0")),
        ("many leading zeros", EXAMPLE.replace("22", "0000000000000000000000022")),
        ("spaces around commas", EXAMPLE.replace(',', " , ")),
        ("trailing commas", format!("{draws},, ,\n{boards}")),
        ("spaces for commas", EXAMPLE.replace(',', " ")),
        ("titles", format!("--- Day 4 ---\nDecember 4, 2021\n第4天\n{EXAMPLE}")),
        ("a date", format!("Saturday, December 4, 2021\n{EXAMPLE}")),
        ("a title with a part", format!("Advent of Code 2021, Day 4, part 1\n\n{EXAMPLE}")),
        ("a title in a spreadsheet", format!("AoC 2021,Day 4,,,\n{}", with_commas(EXAMPLE))),
        ("a title with many numbers", format!("Days 1 2 or 3 4 or 5 6, 7th try\n{EXAMPLE}")),
        ("spaces around some commas", EXAMPLE.replace("11,17", "11 , 17")),
        ("saved as CSV in one column", EXAMPLE.replace('\n', ",,,\n")),
        ("spaced draws in one column", EXAMPLE.replace(',', " ").replace('\n', ",,,\n")),
        ("a comma for each space", EXAMPLE.replace(' ', ",")),
        ("commas between cells", with_commas(EXAMPLE).replace(',', ", ")),
        ("a tab after each comma", with_commas(EXAMPLE).replace(',', ",\t")),
        ("a missed space", with_commas(EXAMPLE).replace(',', ", ").replace(", 0", ",0")),
        ("a spreadsheet", format!("Day 4\n{}\n", with_commas(EXAMPLE)).replace('\n', ",,,\n")),
        (
            "semicolons",
            format!("Day 4\n{}\n", with_commas(EXAMPLE)).replace(',', ";").replace('\n', ";;\n"),
        ),
        ("semicolons between draws only", EXAMPLE.replace(',', "; ")),
        ("quoted draws", format!("\"{draws}\",,,,\n{}", with_commas(boards))),
        ("quoted draws and semicolons", format!("\"{draws}\";;;;\n{boards}")),
        ("quoted lines", format!("\"{}\"", EXAMPLE.replace('\n', "\"\n\""))),
        (
            "quoted cells",
            format!("\"{}\"", with_commas(EXAMPLE).replace(',', "\",\"").replace('\n', "\"\n\"")),
        ),
        ("a title with quotes", format!("\"Day 4\",\"part 1\",\"2021\"\n{EXAMPLE}")),
        ("a quoted date", format!("\"December 4, 2021\",,,,\n{EXAMPLE}")),
        ("a title with semicolons", format!("Day 4; part 1; try 2; mine\n{EXAMPLE}")),
        (
            "commas between cells only",
            draws.replace(',', " ") + &with_commas(&format!("\n{boards}")),
        ),
        ("a title and spaces for commas", format!("Day 4\n{}", EXAMPLE.replace(',', "\t"))),
        ("labels", format!("draws, in order, are:\n{draws}\nboards:{boards}")),
        ("marks for blank lines", EXAMPLE.replace("\n\n", "\n-----\n")),
        ("fenced", format!("```text\n{EXAMPLE}```\n")),
        ("tags", format!("<pre>\n{EXAMPLE}</pre>\n")),
        ("a web page", format!("<!DOCTYPE html>\n<html><pre>\n{EXAMPLE}</pre></html>\n")),
        ("an end-of-file mark", format!("{EXAMPLE}\x1a")),
    ];
    let example = NaiveGame::of(&parse(EXAMPLE).unwrap());
    for (name, form) in forms {
        for (mark, line_end) in [("", "\n"), ("", "\r\n"), ("", "\r"), ("\u{feff}", "\r\n")] {
            let input = format!("{mark}{}", form.replace('\n', line_end));
            // cargo-aoc trims line feeds, which leaves a CRLF file with a lone CR.
            for input in [&input, input.trim_end_matches('\n')] {
                let game = parse(input).unwrap_or_else(|e| panic!("{name}, {line_end:?}: {e}"));
                example.assert_matches(&[game]);
            }
        }
    }
}

#[test]
fn a_large_board_with_different_numbers_may_be_double_spaced() {
    let row = |row: u32| (25 * row..25 * (row + 1)).collect::<Vec<_>>();
    let naive = NaiveGame { draws: row(3), boards: vec![(0..25).map(row).collect()] };
    naive.assert_matches(&[parse(&naive.text().replace('\n', "\n\n")).unwrap()]);
}

#[test]
fn one_draw_needs_only_a_trailing_comma() {
    assert_eq!(answers("7,\n7 7\n1 2"), (21, 21));
}

#[test]
fn draws_may_look_just_like_the_rows() {
    assert_eq!(answers("1,2\n1,2\n3,4"), (14, 14));
}

/// A way to write a game that the grammar allows.
#[derive(Debug)]
pub struct Form {
    title: String,
    between_draws: &'static str,
    between_cells: &'static str,
    between_rows: &'static str,
    quotes: Quotes,
    /// Lines without a digit, around each board.
    mark: String,
}

#[derive(Clone, Copy, Debug)]
enum Quotes {
    Nowhere,
    AroundLines,
    AroundNumbers,
}

pub fn any_form() -> impl Strategy<Value = Form> {
    let title = "(([a-zé]{1,8}[ ,;]{1,2}([0-9]{1,4}[ ,;]{1,2}){0,2}){1,3}\n){0,2}";
    let between_draws = select(&[",", " , ", ";", " ", "\t"]);
    let between_cells = select(&[" ", "   ", "\t", "\u{a0}", ",", ", ", ";"]);
    let between_rows = select(&["\n", "\r", " \r\n ", "\n\n", ",,\n", ";;\n"]);
    let quotes = select(&[Quotes::Nowhere, Quotes::AroundLines, Quotes::AroundNumbers]);
    (title, between_draws, between_cells, between_rows, quotes, "([^0-9]{0,5}\n)?").prop_map(
        |(title, between_draws, between_cells, between_rows, quotes, mark)| Form {
            title,
            between_draws,
            between_cells,
            between_rows,
            quotes,
            mark,
        },
    )
}

/// With a NUL on its first line, a damaged file is called binary.
pub fn any_form_without_nul() -> impl Strategy<Value = Form> {
    any_form().prop_map(|form| Form { mark: form.mark.replace('\0', ""), ..form })
}

impl Form {
    pub fn apply(&self, game: &NaiveGame) -> String {
        let Self { title, mark, .. } = self;
        // Without commas, so few draws would be a row.
        let gap = if game.draws.len() > game.boards[0].len() { self.between_draws } else { "," };
        let mut text = format!("{mark}{title}{}\n{mark}", self.line(&game.draws, gap));
        for board in &game.boards {
            for row in board {
                text += &(self.line(row, self.between_cells) + self.between_rows);
            }
            text += mark;
        }
        text
    }

    fn line(&self, numbers: &[u32], gap: &str) -> String {
        let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
        match self.quotes {
            Quotes::Nowhere => numbers.join(gap),
            Quotes::AroundLines => format!("\"{}\"", numbers.join(gap)),
            Quotes::AroundNumbers => format!("\"{}\"", numbers.join(&format!("\"{gap}\""))),
        }
    }
}
