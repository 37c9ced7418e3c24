//! What can go wrong in a run: its message, its exit code, and what still runs after it.

use std::fs;
use std::io::{self, ErrorKind, Write};

use aoc2021::YEAR;

use super::{Factory, Folder, GOOD};
use crate::cli::console::Console;
use crate::cli::{Day, Status, days, run};

#[test]
fn the_exit_codes() {
    let statuses = [Status::Success, Status::Error, Status::Usage, Status::Panic];
    assert_eq!(statuses.map(|status| status as u8), [0, 1, 2, 101]);
}

#[test]
fn a_panic_sets_the_exit_code_before_or_after_an_error() {
    const DAYS: &[Day] = days![
        Day::new(3, &[Factory::day3_part1]),
        Day::new(6, &[Factory::day6_part1, Factory::day6_part2_refused]),
        Day::new(7, &[Factory::day7_part2]),
    ];
    for args in ["--all -p1", "-d6", "--all -p2", "--all"] {
        assert_eq!(Folder::new().run(DAYS, args).status, Status::Panic, "{args}");
    }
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
    let cause = "x".parse::<u8>().unwrap_err();
    let err = format!(
        "\
error: bad depth
       caused by: {cause}
 --> [..]day3.txt
Day 3 - Part 1 failed.
"
    );
    Folder::new().run(DAYS, "").assert(Status::Error, "Day 3 - Part 2 : 32\n", &err);
}

#[test]
fn a_cause_that_ends_the_message_is_not_repeated() {
    const DAYS: &[Day] = days![Day::new(3, &[Factory::day3_part1_with_cause])];
    let cause = "x".parse::<u8>().unwrap_err();
    let err = format!(
        "\
error: bad depth: {cause}
 --> [..]day3.txt
Day 3 - Part 1 - with_cause failed.
"
    );
    Folder::new().run(DAYS, "").assert(Status::Error, "", &err);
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
        let status = run(&[], GOOD, lexopt::Parser::from_args(["--all"]), folder.root(), console);
        assert_eq!((status, err.is_empty()), (expected, expected == Status::Success));
    }
}
