//! A damaged input can still be a valid game, with other answers. The note says how a game differs
//! from those that the site sends.

use std::collections::HashSet;

use aoc2021::day4::{self, Board, Game};

use super::{EXAMPLE, count, losers};
use crate::cli::input::default_path;

pub fn note(input: &str) -> Option<String> {
    let game = day4::parse(input).ok()?;
    if is_example(&game) {
        return Some(format!(
            "this is the puzzle's example, not your input.\n\
             Without `-i`, day 4 reads {}. If the example is saved there,\n\
             replace it with your input, or delete it so that cargo-aoc can fetch yours.",
            default_path(4)
        ));
    }
    let mut differences = wrong_sizes(&game);
    // Any other game has a note already, and may be too large to search.
    if differences.is_empty() {
        differences.extend(number_over_99(&game));
        differences.extend(repeated_cell(&game));
        differences.extend(repeated(game.draws()).map(|number| format!("{number} is drawn twice")));
        differences.extend(losers(&game));
    }
    if differences.is_empty() {
        return None;
    }
    Some(format!("this is not a whole input from the site: {}", differences.join(", ")))
}

fn is_example(game: &Game) -> bool {
    day4::parse(EXAMPLE).is_ok_and(|example| {
        game.side() == example.side()
            && game.draws().eq(example.draws())
            && game.boards().flat_map(cells).eq(example.boards().flat_map(cells))
    })
}

fn wrong_sizes(game: &Game) -> Vec<String> {
    let (draws, boards, side) = (game.draws().len(), game.boards().len(), game.side());
    let differences = [
        (draws != 100).then(|| format!("{} (not 100)", count(draws, "draw"))),
        (boards != 100).then(|| format!("{} (not 100)", count(boards, "board"))),
        (side != 5).then(|| format!("{side}×{side} (not 5×5)")),
    ];
    differences.into_iter().flatten().collect()
}

fn number_over_99(game: &Game) -> Option<String> {
    if let Some(number) = game.draws().find(|&number| number > 99) {
        return Some(format!("{number} (over 99) is drawn"));
    }
    game.boards().find_map(|board| {
        let number = cells(board).find(|&number| number > 99)?;
        Some(format!("{number} (over 99) is on board {}", board.index() + 1))
    })
}

fn repeated_cell(game: &Game) -> Option<String> {
    game.boards().find_map(|board| {
        let number = repeated(cells(board))?;
        Some(format!("{number} is on board {} twice", board.index() + 1))
    })
}

fn repeated(mut numbers: impl Iterator<Item = u32>) -> Option<u32> {
    let mut seen = HashSet::new();
    numbers.find(|&number| !seen.insert(number))
}

fn cells(board: Board<'_>) -> impl Iterator<Item = u32> + use<'_> {
    board.rows().flatten()
}
