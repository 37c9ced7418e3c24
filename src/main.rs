//! The `aoc2021` program: the solvers that cargo-aoc runs, with only Rust installed.

mod cli;

use std::process::ExitCode;

#[allow(clippy::wildcard_imports, reason = "the framework generates a trait for each solver")]
use aoc2021::*;

use crate::cli::Day;

const DAYS: &[Day] = &[
    // A line for each day, with the parts that it has so far.
    Day::new(4, &[Factory::day4_part1, Factory::day4_part2]),
];

fn main() -> ExitCode {
    cli::main(DAYS)
}
