#[warn(missing_docs)]
pub mod day4;
#[warn(missing_docs)]
pub mod diagnostic;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

// This collects the solvers of the modules above, so it stays last.
aoc_runner_derive::aoc_lib! { year = 2021 }
