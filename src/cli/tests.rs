//! The runner, on made-up days of every shape.

use std::borrow::Borrow;
use std::error::Error;
use std::fmt::{self, Display};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::num::ParseIntError;
use std::path::{Path, PathBuf};

use anstream::adapter::strip_str;
use aoc_runner::{ArcStr, Runner};
use aoc2021::YEAR;
use aoc2021::diagnostic::Diagnostic;
use snapbox::assert_data_eq;
use snapbox::dir::DirRoot;

use super::console::Console;
use super::found::Found;
use super::solver::Generated;
use super::table::Extras;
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
    day3_part1: |input| Err(Box::new(Context("bad depth", input.parse::<u8>().unwrap_err()))),
    day3_part2: |_| Ok(Box::new(32)),
    day5_part1: |input| Err(Diagnostic::at(input, input, "no good").into()),
    day5_part2: |input| Err(Diagnostic::at(input, input, "no good").into()),
    day5_part2_other: |_| Err("worse".into()),
    day6_part1: |_| todo!(),
    day6_part2: |_| Ok(Box::new(62)),
    day13_part1: |_| Ok(Box::new("#.\n.#")),
    day13_part2: |_| Ok(Box::new("\n#.\n.#")),
}

#[derive(Debug)]
struct Context(&'static str, ParseIntError);

impl Display for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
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

    pub fn with_input(self, day: u8, contents: &str) -> Self {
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
        self.run_on(false, days, args)
    }

    fn run_on(&self, is_terminal: bool, days: &[Day], args: &str) -> Output {
        let (mut out, mut err) = (Vec::new(), Vec::new());
        let console = Console { out: &mut out, err: &mut err, is_terminal };
        let args = lexopt::Parser::from_args(args.split_terminator(' '));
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

#[test]
fn a_label_comes_from_the_name_and_not_the_position() {
    let folder = Folder::new();
    folder.run(GOOD, "-d1").assert(Status::Success, DAY_1, "");
    folder.run(GOOD, "").assert(Status::Success, DAY_2, "");
    folder.run(GOOD, "-d1 -p2").assert(Status::Success, "Day 1 - Part 2 : 12\n", "");
    assert_eq!(folder.run(GOOD, "--day day1 --part=part1").out.lines().count(), 2);
}

#[test]
fn the_table_only_adds_to_what_is_found() {
    const NAMED: &[Day] = days![Day::new(1, &[Factory::day1_part1_very_naive])];
    let folder = Folder::finding(&[
        ("day1_part1", Some(Factory::day1_part1)),
        ("day1_part2", Some(Factory::day1_part2)),
        ("day2_part1", None),
        ("day2_part2", Some(Factory::day2_part2)),
        ("day3_part1", None),
    ]);
    folder.run(&[], "").assert(Status::Success, DAY_2, "");
    for table in [NAMED, GOOD] {
        assert_eq!(folder.run(table, "--all").out, format!("{DAY_1}{DAY_2}"));
    }
}

#[test]
fn a_day_may_have_several_lines_and_each_solver_runs_once() {
    const DAYS: &[Day] = days![
        Day::new(1, &[Factory::day1_part2, Factory::day1_part1, Factory::day1_part1]),
        Day::new(1, &[Factory::day1_part1_very_naive, Factory::day1_part2]),
        Day::new(2, &[]),
    ];
    Folder::new().run(DAYS, "").assert(Status::Success, DAY_1, "");
}

#[test]
fn a_solver_on_the_line_of_another_day_is_refused() {
    const DAYS: &[Day] = days![Day::new(1, &[Factory::day1_part1, Factory::day13_part2])];
    for args in ["", "--all"] {
        let err = "error: `Factory::day13_part2` is on day 1's line in src/main.rs, but [..]\n";
        Folder::new().run(DAYS, args).assert(Status::Usage, "", err);
    }
}

#[test]
fn asking_for_a_solver_that_is_not_there_says_what_makes_one() {
    for (table, args, missing, attribute) in [
        (GOOD, "-d7", "day 7 has no solver", "day7, part1"),
        (GOOD, "-d7 -p2", "day 7 has no solver for part 2", "day7, part2"),
        (GOOD, "-p1", "day 2 has no solver for part 1", "day2, part1"),
        (&[], "", "day 1 has no solver", "day1, part1"),
    ] {
        let err =
            format!("error: {missing}\n[..]`#[aoc({attribute})]`[..]`mod`[..]\n[..]`DAYS`[..]\n");
        Folder::new().run(table, args).assert(Status::Usage, "", &err);
    }
}

#[test]
fn all_runs_the_days_in_order_and_ends_with_the_total() {
    let folder = Folder::new();
    let both = format!("{DAY_1}{DAY_2}");
    folder.run(GOOD, "--all").assert(Status::Success, &both, "total time: [..]s\n");
    let err = "note: day 2 has no solver for part 1\ntotal time: [..]s\n";
    let part_1 = DAY_1.replace("Day 1 - Part 2 : 12\n", "");
    folder.run(GOOD, "--all -p1").assert(Status::Success, &part_1, err);
}

#[test]
fn all_goes_on_after_a_missing_input_and_an_error() {
    const DAYS: &[Day] = days![
        Day::new(1, &[Factory::day1_part1]),
        Day::new(5, &[Factory::day5_part2_other]),
        Day::new(6, &[Factory::day6_part2]),
    ];
    let folder = Folder::new();
    fs::remove_file(folder.input(1)).unwrap();
    let err =
        "error: the input file does not exist[..]\n...\nerror: worse\n...\ntotal time: [..]\n";
    folder.run(DAYS, "--all").assert(Status::Error, "Day 6 - Part 2 : 62\n", err);
}

#[test]
fn a_panic_hides_no_other_answer() {
    const DAYS: &[Day] = days![
        Day::new(6, &[Factory::day6_part1, Factory::day6_part2]),
        Day::new(13, &[Factory::day13_part1]),
    ];
    Folder::new().run(DAYS, "--all").assert(
        Status::Panic,
        "Day 6 - Part 2 : 62\nDay 13 - Part 1 : #.\n.#\n",
        "Day 6 - Part 1 panicked.\ntotal time: [..]\n",
    );
}

#[test]
fn an_error_shows_its_cause_and_does_not_hide_part_2() {
    const DAYS: &[Day] = days![Day::new(3, &[Factory::day3_part1, Factory::day3_part2])];
    let err = "\
error: bad depth
       caused by: invalid digit found in string
 --> [..]day3.txt
Day 3 - Part 1 failed.
";
    Folder::new().run(DAYS, "").assert(Status::Error, "Day 3 - Part 2 : 32\n", err);
}

#[test]
fn the_same_error_is_reported_once() {
    const DAYS: &[Day] =
        days![Day::new(5, &[Factory::day5_part1, Factory::day5_part2, Factory::day5_part2_other])];
    let err = "\
error: no good
 --> [..]day5.txt:1:1
  |
1 | x
  | ^
Day 5 - Part 1 failed.
Day 5 - Part 2 failed in the same way.
error: worse
 --> [..]day5.txt
Day 5 - Part 2 - other failed.
";
    Folder::new().run(DAYS, "").assert(Status::Error, "", err);
}

#[test]
fn a_picture_starts_on_its_own_line_only_on_a_terminal() {
    const DAYS: &[Day] = days![Day::new(13, &[Factory::day13_part1, Factory::day13_part2])];
    let (folder, part_2) = (Folder::new(), "Day 13 - Part 2 : \n#.\n.#\n");
    assert_eq!(folder.run_on(true, DAYS, "").out, format!("Day 13 - Part 1 :\n#.\n.#\n{part_2}"));
    assert_eq!(folder.run(DAYS, "").out, format!("Day 13 - Part 1 : #.\n.#\n{part_2}"));
    assert_eq!(folder.run_on(true, GOOD, "").out, DAY_2);
}

#[test]
fn a_day_gets_the_text_as_cargo_aoc_gives_it() {
    let folder = Folder::new().with_input(1, "\u{feff}a\r\nb\r\n\n");
    let output = folder.run(GOOD, "-d1");
    assert_eq!(output.out.lines().next(), Some(r#"Day 1 - Part 1 : "\u{feff}a\r\nb\r""#));
}

#[test]
fn a_repeated_flag_takes_the_last_and_a_dropped_file_gets_a_note() {
    Folder::new().run(GOOD, "-d1 -p1 -d3 --day 2 -p2").assert(Status::Success, DAY_2, "");
    let err = "note: `-i` is repeated, and the last one counts\nerror: [..]\n --> no-second\n";
    Folder::new().run(GOOD, "-i no-first -i no-second").assert(Status::Error, "", err);
}

#[test]
fn wrong_usage() {
    for (args, message) in [
        ("-d26", "expected a day from 1 to 25, found \"26\""),
        ("-p0", "expected a part from 1 to 2, found \"0\""),
        ("-i", "missing argument"),
        ("--explain=some", "`--explain=all`"),
        ("--fast", "invalid option '--fast'"),
        ("day1.txt", "[-i FILE|-]"),
        ("--all -d1", "takes no `-d` or `-i`"),
        ("-i - --all", "takes no `-d` or `-i`"),
    ] {
        let Output { status, out, err } = Folder::new().run(GOOD, args);
        assert_eq!((status, out.as_str()), (Status::Usage, ""));
        assert!(err.contains(message), "{err}");
    }
}

#[test]
fn a_stray_carriage_return_shows_in_a_flag_or_a_file_name() {
    for (args, shown) in [
        ("-i in.txt\r", r"--> in.txt\r"),
        ("--all\r", r"'--all\r'"),
        ("-\r", r"'-\r'"),
        ("-d2\r", r#""2\r""#),
        ("--explain=all\r", r#""all\r""#),
        ("--all=\r", r#""\r""#),
        ("\r", r#""\r""#),
    ] {
        let err = Folder::new().run(GOOD, args).err;
        assert!(err.contains(shown) && !err.contains('\r'), "{err:?}");
    }
}

#[test]
fn only_a_missing_default_input_gets_advice() {
    let folder = Folder::new();
    fs::remove_file(folder.input(2)).unwrap();
    let err = folder.run(GOOD, "").err;
    for advice in ["under the current folder", &format!("cargo aoc input -d 2 -y {YEAR}")] {
        assert!(err.contains(advice), "{err}");
    }
    let plain = "error: the input file does not exist\n --> no-such-input\n";
    folder.run(GOOD, "-i no-such-input").assert(Status::Error, "", plain);
}

#[test]
fn extras_follow_the_answers_of_their_own_day() {
    const EXTRAS: Extras = Extras {
        note: |input| Some(format!("got {input}")),
        explain: |out, _, part, _| writeln!(out, "why {part:?}"),
    };
    const DAYS: &[Day] = days![
        Day::new(2, &[Factory::day2_part2]).with(EXTRAS),
        Day::new(3, &[Factory::day3_part2]),
        Day::new(5, &[Factory::day5_part2_other]).with(EXTRAS),
    ];
    Folder::new().run(DAYS, "--all -p2 --explain").assert(
        Status::Error,
        "Day 2 - Part 2 : 22\nwhy Some(2)\nDay 3 - Part 2 : 32\n",
        "note: got x\nnote: day 3 has no explanation\nerror: worse\n[..]\n[..]failed.\ntotal[..]\n",
    );
}

struct Broken(ErrorKind);

impl Write for Broken {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(self.0.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_not() {
    let folder = Folder::new();
    for (kind, expected) in
        [(ErrorKind::StorageFull, Status::Error), (ErrorKind::BrokenPipe, Status::Success)]
    {
        let mut err = Vec::new();
        let console = Console { out: &mut Broken(kind), err: &mut err, is_terminal: false };
        let status =
            super::run(&[], GOOD, lexopt::Parser::from_args(["--all"]), folder.root(), console);
        assert_eq!((status, err.is_empty()), (expected, expected == Status::Success));
    }
}
