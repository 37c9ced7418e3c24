//! What the runner's tests share: made-up days of every shape, and a folder to run them in.

mod example;
mod failures;
mod flags;
mod inputs;
mod output;

use std::borrow::Borrow;
use std::error::Error;
use std::fmt::{self, Display};
use std::num::ParseIntError;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use anstream::adapter::strip_str;
use aoc_runner::{ArcStr, Runner};
use aoc2021::YEAR;
use aoc2021::diagnostic::Diagnostic;
use snapbox::assert_data_eq;
use snapbox::dir::DirRoot;

use super::console::Console;
use super::found::Found;
use super::solver::Generated;
use super::{Day, Status, days};

type Outcome = Result<Box<dyn Display>, Box<dyn Error>>;

/// An input, and a solver for it.
struct Fake(ArcStr, fn(&str) -> Outcome);

impl Runner for Fake {
    fn r#gen(_: ArcStr) -> Self {
        unreachable!("only `Factory` makes a runner")
    }

    fn run(&self) -> Box<dyn Display> {
        unreachable!("it would panic on an error")
    }

    fn bench(&self, _: fn(&dyn Display)) {
        unreachable!("only cargo-aoc benchmarks")
    }

    fn try_run(&self) -> Outcome {
        self.1(self.0.borrow())
    }
}

struct Factory;

macro_rules! solvers {
    ($($name:ident: $solver:expr,)*) => {
        #[allow(clippy::unnecessary_wraps, reason = "the framework's signature")]
        impl Factory {
            $(fn $name(input: ArcStr) -> Generated {
                Ok(Box::new(Fake(input, $solver)))
            })*
        }
    };
}

solvers! {
    day1_part1: |input| Ok(Box::new(format!("{input:?}"))),
    day1_part1_very_naive: |_| Ok(Box::new("naive")),
    day1_part2: |_| Ok(Box::new(12)),
    day2_part2: |_| Ok(Box::new(22)),
    day3_part1: |input| Err(Box::new(Context("bad depth".into(), input.parse::<u8>().unwrap_err()))),
    day3_part1_with_cause: |input| {
        let cause = input.parse::<u8>().unwrap_err();
        Err(Box::new(Context(format!("bad depth: {cause}"), cause)))
    },
    day3_part2: |_| Ok(Box::new(32)),
    day5_part1: |input| Err(Diagnostic::at(input, input, "no good").into()),
    day5_part2: |input| Err(Diagnostic::at(input, input, "no good").into()),
    day5_part2_other: |_| Err("worse".into()),
    day6_part1: |_| todo!(),
    day6_part2: |_| Ok(Box::new(62)),
    day9_part1_slow_solver: |_| { thread::sleep(PAUSE); Ok(Box::new(91)) },
    day13_part1: |_| Ok(Box::new("#.\n.#")),
    day13_part2: |_| Ok(Box::new("\n#.\n.#")),
    day25_part1: |input| Ok(Box::new(format!("{input:?}"))),
}

const PAUSE: Duration = Duration::from_millis(20);

/// Days in which the generator is what matters.
impl Factory {
    fn day6_part2_refused(_: ArcStr) -> Generated {
        Err("the generator refuses".into())
    }

    fn day7_part2(_: ArcStr) -> Generated {
        panic!("the generator is stuck")
    }

    fn day8_part1_slow_generator(input: ArcStr) -> Generated {
        thread::sleep(PAUSE);
        Self::day1_part1(input)
    }
}

#[derive(Debug)]
struct Context(String, ParseIntError);

impl Display for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Context {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&self.1)
    }
}

const GOOD: &[Day] = days![
    Day::new(2, &[Factory::day2_part2]),
    Day::new(1, &[Factory::day1_part2, Factory::day1_part1_very_naive, Factory::day1_part1]),
];
const DAY_1: &str =
    "Day 1 - Part 1 : \"x\"\nDay 1 - Part 1 - very_naive : naive\nDay 1 - Part 2 : 12\n";
const DAY_2: &str = "Day 2 - Part 2 : 22\n";

/// Where the runner runs, with `x` as the input of every day.
pub struct Folder {
    root: DirRoot,
    found: &'static Found,
}

/// What a run printed, without colour.
pub struct Output {
    pub status: Status,
    pub out: String,
    pub err: String,
}

impl Folder {
    /// No solver is found, so only those in the table run.
    pub fn new() -> Self {
        Self::finding(&[])
    }

    pub fn finding(found: &'static Found) -> Self {
        let folder = Self { root: DirRoot::mutable_temp().unwrap(), found };
        (1..=25).fold(folder, |folder, day| folder.with_input(day, "x"))
    }

    pub fn with_input(self, day: u8, contents: impl AsRef<[u8]>) -> Self {
        let path = self.input(day);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    fn input(&self, day: u8) -> PathBuf {
        self.root().join(format!("input/{YEAR}/day{day}.txt"))
    }

    fn root(&self) -> &Path {
        self.root.path().unwrap()
    }

    pub fn run(&self, days: &[Day], args: &str) -> Output {
        self.run_on(false, days, args.split_terminator(' ').collect())
    }

    fn run_on(&self, is_terminal: bool, days: &[Day], args: Vec<&str>) -> Output {
        let (mut out, mut err) = (Vec::new(), Vec::new());
        let console = Console { out: &mut out, err: &mut err, is_terminal };
        let args = lexopt::Parser::from_args(args);
        let status = super::run(self.found, days, args, self.root(), console);
        let plain = |bytes| strip_str(&String::from_utf8(bytes).unwrap()).to_string();
        Output { status, out: plain(out), err: plain(err) }
    }
}

impl Output {
    /// `err` is a pattern for standard error, less the solvers' times.
    #[track_caller]
    pub fn assert(&self, status: Status, out: &str, err: &str) {
        assert_eq!((self.status, self.out.as_str()), (status, out), "{}", self.err);
        let lines = self.err.split_inclusive('\n').filter(|l| !l.starts_with("  generator: "));
        assert_data_eq!(lines.collect::<String>(), err);
    }
}
