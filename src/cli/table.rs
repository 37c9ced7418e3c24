//! The table of days in `main.rs`: how it is written, and what makes it wrong.

use std::io::{self, Write};

use super::args::Detail;
use super::solver::{Generate, Solver};

pub const LAST_DAY: u8 = 25;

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
    pub number: u8,
    listed: &'static [(&'static str, Generate)],
    pub extras: Option<Extras>,
}

/// What the program adds to a day's answers. Both get an input that has given an answer.
pub struct Extras {
    /// A remark about the input, for standard error.
    pub note: fn(input: &str) -> Option<String>,
    pub explain: fn(&mut dyn Write, input: &str, part: Option<u8>, Detail) -> io::Result<()>,
}

impl Day {
    /// In [`days!`], `listed` is written without the paths.
    pub const fn new(number: u8, listed: &'static [(&'static str, Generate)]) -> Self {
        Self { number, listed, extras: None }
    }

    #[allow(dead_code, reason = "no day has to have extras")]
    pub const fn with(self, extras: Extras) -> Self {
        Self { extras: Some(extras), ..self }
    }

    /// The solvers of one part or of both, in cargo-aoc's order.
    pub fn solvers(&self, part: Option<u8>) -> Vec<Solver> {
        let all = self.listed.iter().filter_map(|&(path, f)| Solver::new(self.number, path, f));
        let mut solvers: Vec<_> = all.filter(|s| part.is_none_or(|part| part == s.part)).collect();
        solvers.sort_by_key(|solver| (solver.part, solver.name));
        solvers
    }
}

/// Returns the days in order, unless the table would mislabel or hide an answer.
pub fn check(days: &[Day]) -> Result<Vec<&Day>, String> {
    for (index, &Day { number, listed, .. }) in days.iter().enumerate() {
        if days[..index].iter().any(|earlier| earlier.number == number) {
            return Err(format!(
                "day {number} is listed twice in src/main.rs: put all its solvers on one line"
            ));
        }
        for (index, &(path, generate)) in listed.iter().enumerate() {
            let line = format!("day {number}'s line in src/main.rs");
            if Solver::new(number, path, generate).is_none() {
                return Err(format!("{line} has `{path}`, which is not a solver of day {number}"));
            }
            if listed[..index].iter().any(|&(earlier, _)| earlier == path) {
                return Err(format!("{line} has `{path}` twice"));
            }
        }
    }
    let mut days: Vec<_> = days.iter().collect();
    days.sort_by_key(|day| day.number);
    Ok(days)
}
