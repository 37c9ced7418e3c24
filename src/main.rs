//! The `aoc2021` program: the solvers that cargo-aoc runs, with only Rust installed.

#![warn(clippy::pedantic)]

mod cli;

use std::process::ExitCode;

#[allow(clippy::wildcard_imports, reason = "the framework generates a trait for each solver")]
use aoc2021::*;

use crate::cli::{Day, days};

const DAYS: &[Day] = days![
    // A line for each day, with the solvers that it has so far.
    Day::new(4, &[Factory::day4_part1, Factory::day4_part2]).with(cli::day4::EXTRAS),
];

fn main() -> ExitCode {
    cli::main(DAYS)
}
