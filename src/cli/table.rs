//! The table in `main.rs`, which adds named solvers and extras to the solvers that are found.

use std::io::{self, Write};

use super::args::Detail;
use super::found::Found;
use super::solver::{Generate, Solver};

/// Adds each solver's path to the lines of the table. Only that tells its day, part and name.
macro_rules! days {
    ($(
        $day:ident::new($number:expr, &[$($solver:path),* $(,)?] $(,)?) $(.with($extras:expr))?
    ),* $(,)?) => {
        &[$($day::new($number, &[$((stringify!($solver), $solver)),*])$(.with($extras))?),*]
    };
}
pub(crate) use days;

pub struct Day {
    number: u8,
    listed: &'static [(&'static str, Generate)],
    extras: Option<Extras>,
}

/// What the program adds to a day. Both functions get an input that has given an answer.
pub struct Extras {
    /// What is solved until the day has an input.
    pub example: &'static str,
    /// A remark about the input, for standard error.
    pub note: fn(input: &str) -> Option<String>,
    pub explain: fn(&mut dyn Write, input: &str, part: Option<u8>, Detail) -> io::Result<()>,
}

#[allow(dead_code, reason = "the table may be empty")]
impl Day {
    /// In [`days!`], write only the solvers: `Day::new(6, &[Factory::day6_part1_naive])`. The macro
    /// pairs each with its name.
    pub const fn new(number: u8, listed: &'static [(&'static str, Generate)]) -> Self {
        Self { number, listed, extras: None }
    }

    pub const fn with(self, extras: Extras) -> Self {
        Self { extras: Some(extras), ..self }
    }
}

/// Each solver that is found or listed, in cargo-aoc's order.
pub fn solvers(found: &Found, table: &[Day]) -> Result<Vec<Solver>, String> {
    let mut solvers: Vec<_> =
        found.iter().filter_map(|&(name, generate)| Solver::new(name, generate?)).collect();
    for &Day { number, listed, .. } in table {
        for &(path, generate) in listed {
            let solver = Solver::new(path, generate).filter(|solver| solver.label.day == number);
            solvers.push(solver.ok_or_else(|| {
                format!("`{path}` is on day {number}'s line in src/main.rs, but is not its solver")
            })?);
        }
    }
    solvers.sort_by_key(|solver| solver.label);
    Ok(solvers)
}

pub fn extras(table: &[Day], number: u8) -> Option<&Extras> {
    table.iter().filter(|day| day.number == number).find_map(|day| day.extras.as_ref())
}
