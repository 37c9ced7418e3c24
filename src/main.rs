//! The `aoc2021` program: the solvers that cargo-aoc runs, with only Rust installed.
//!
//! It does not use `aoc_main!`, which embeds the inputs: with private inputs, a fresh clone would
//! not compile.

#![forbid(unsafe_code)]
#![warn(clippy::pedantic)]

mod cli;

use std::process::ExitCode;

#[allow(unused_imports, clippy::wildcard_imports, reason = "a listed solver needs its trait")]
use aoc2021::*;

use crate::cli::{Day, days};

/// Only named solvers and extras are listed here. All other solvers are found.
const DAYS: &[Day] = days![
    // For example: Day::new(6, &[Factory::day6_part1_naive]),
    Day::new(4, &[]).with(cli::day4::EXTRAS),
];

fn main() -> ExitCode {
    cli::main(DAYS)
}
