pub mod day4;
pub mod diagnostic;

// This collects the solvers of the modules above, so it stays last.
aoc_runner_derive::aoc_lib! { year = 2021 }
