// A day needs no `use` for `#[aoc]` and `#[aoc_generator]`.
#[macro_use]
extern crate aoc_runner_derive;

pub mod day4;
pub mod diagnostic;

// This collects the solvers of the modules above, so it stays last. rust-analyzer would expand it
// without having seen them, and leave `cargo aoc` an empty list of solvers.
#[cfg(not(rust_analyzer))]
aoc_lib! { year = 2021 }
