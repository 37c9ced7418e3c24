//! The example, saved in every way that must give the same game.

use super::{EXAMPLE, NaiveGame, answers};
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
        ("zero padded", EXAMPLE.replace("  ", " 0").replace("\n ", "\n0")),
        ("many leading zeros", EXAMPLE.replace("22", "0000000000000000000000022")),
        ("spaces around commas", EXAMPLE.replace(',', " , ")),
        ("trailing commas", format!("{draws},, ,\n{boards}")),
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
fn one_draw_needs_only_a_trailing_comma() {
    assert_eq!(answers("7,\n7 7\n1 2"), (21, 21));
}
