//! Asks the compiler which of the 50 unnamed solvers the library has.
//!
//! For a solver such as `day5_part1`, the framework declares a trait, `Day5Part1`, and implements
//! it for `Factory`. To name a trait that may not exist, each pair of names takes three steps:
//!
//! 1. Declare a stand-in trait of that name, and implement it for nothing.
//! 2. In an inner block, import all of the library. Its trait, if it has one, hides the stand-in.
//! 3. Give `Probe<T>` a `SOLVER` of its own where `T` has that trait. Elsewhere, the name falls
//!    back on the `None` of [`Missing`].
//!
//! The trait alone would not tell, because a generator declares those of both parts.

use aoc_runner::ArcStr;

use super::solver::{Generate, Generated};

/// The name of each solver that there could be, with its function if it is there.
pub type Found = [(&'static str, Option<Generate>)];

#[allow(dead_code, reason = "with all 50 solvers written, none is missing")]
trait Missing {
    const SOLVER: Option<Generate> = None;
}

impl<T> Missing for T {}

macro_rules! find {
    (in $library:ident: $($trait:ident $function:ident,)*) => {
        &[$(#[allow(dead_code, unused_imports, reason = "each block uses one of two traits")] {
            trait $trait {
                fn $function(input: ArcStr) -> Generated;
            }
            {
                use $library::*;
                struct Probe<T>(T);
                impl<T: $trait> Probe<T> {
                    const SOLVER: Option<self::Generate> = Some(T::$function);
                }
                (stringify!($function), Probe::<Factory>::SOLVER)
            }
        }),*]
    };
}

pub const FOUND: &Found = find! {
    in aoc2021:
    Day1Part1 day1_part1, Day1Part2 day1_part2,
    Day2Part1 day2_part1, Day2Part2 day2_part2,
    Day3Part1 day3_part1, Day3Part2 day3_part2,
    Day4Part1 day4_part1, Day4Part2 day4_part2,
    Day5Part1 day5_part1, Day5Part2 day5_part2,
    Day6Part1 day6_part1, Day6Part2 day6_part2,
    Day7Part1 day7_part1, Day7Part2 day7_part2,
    Day8Part1 day8_part1, Day8Part2 day8_part2,
    Day9Part1 day9_part1, Day9Part2 day9_part2,
    Day10Part1 day10_part1, Day10Part2 day10_part2,
    Day11Part1 day11_part1, Day11Part2 day11_part2,
    Day12Part1 day12_part1, Day12Part2 day12_part2,
    Day13Part1 day13_part1, Day13Part2 day13_part2,
    Day14Part1 day14_part1, Day14Part2 day14_part2,
    Day15Part1 day15_part1, Day15Part2 day15_part2,
    Day16Part1 day16_part1, Day16Part2 day16_part2,
    Day17Part1 day17_part1, Day17Part2 day17_part2,
    Day18Part1 day18_part1, Day18Part2 day18_part2,
    Day19Part1 day19_part1, Day19Part2 day19_part2,
    Day20Part1 day20_part1, Day20Part2 day20_part2,
    Day21Part1 day21_part1, Day21Part2 day21_part2,
    Day22Part1 day22_part1, Day22Part2 day22_part2,
    Day23Part1 day23_part1, Day23Part2 day23_part2,
    Day24Part1 day24_part1, Day24Part2 day24_part2,
    Day25Part1 day25_part1, Day25Part2 day25_part2,
};

#[cfg(test)]
mod tests {
    use super::{ArcStr, FOUND, Found, Generate, Generated, Missing};

    /// What the framework makes of a day 1 with a generator and only part 1.
    mod library {
        use super::{ArcStr, Generated};

        pub struct Factory;

        pub trait Day1Part1 {
            fn day1_part1(input: ArcStr) -> Generated;
        }

        pub trait Day1Part2 {
            fn day1_part2(input: ArcStr) -> Generated;
        }

        impl Day1Part1 for Factory {
            fn day1_part1(_: ArcStr) -> Generated {
                Err("the generator ran".into())
            }
        }
    }

    #[test]
    fn only_a_solver_that_is_written_is_found() {
        const FOUND: &Found = find! {
            in library: Day1Part1 day1_part1, Day1Part2 day1_part2, Day2Part1 day2_part1,
        };
        let [("day1_part1", Some(generate)), (_, None), (_, None)] = FOUND else {
            panic!("found {FOUND:?}");
        };
        assert_eq!(generate(ArcStr::from("")).err().unwrap().to_string(), "the generator ran");
    }

    /// A slip in a trait's name would compile, and hide that solver.
    #[test]
    fn all_50_pairs_of_names_are_asked_for() {
        let (_, list) = include_str!("found.rs").split_once("in aoc2021:").unwrap();
        let (list, _) = list.split_once('}').unwrap();
        let pairs: Vec<_> = list.trim().split_terminator(',').map(str::trim).collect();

        let pair = |day, part| format!("Day{day}Part{part} day{day}_part{part}");
        let expected: Vec<_> = (1..=25).flat_map(|day| [pair(day, 1), pair(day, 2)]).collect();
        assert_eq!(pairs, expected);
        assert_eq!(FOUND.len(), 50);
    }
}
