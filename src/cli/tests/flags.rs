//! The flags, and which solvers they choose.

use super::{DAY_1, DAY_2, Factory, Folder, GOOD, Output};
use crate::cli::{Day, Status, days};

#[test]
fn a_label_comes_from_the_name_and_not_the_position() {
    let folder = Folder::new();
    folder.run(GOOD, "-d1").assert(Status::Success, DAY_1, "");
    folder.run(GOOD, "").assert(Status::Success, DAY_2, "");
    folder.run(GOOD, "-d1 -p2").assert(Status::Success, "Day 1 - Part 2 : 12\n", "");
}

#[test]
fn every_spelling_of_a_day_and_a_part_prints_just_those_answers() {
    let part_1 = DAY_1.replace("Day 1 - Part 2 : 12\n", "");
    for args in ["-d1 -p1", "-d 1 -p 1", "--day day1 --part=part1"] {
        Folder::new().run(GOOD, args).assert(Status::Success, &part_1, "");
    }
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
    assert_eq!(folder.run(NAMED, "--all").out, format!("{DAY_1}{DAY_2}"));
}

#[test]
fn a_day_may_have_several_lines() {
    const DAYS: &[Day] = days![
        Day::new(1, &[Factory::day1_part2, Factory::day1_part1]),
        Day::new(1, &[Factory::day1_part1_very_naive]),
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
fn a_repeated_flag_takes_the_last() {
    Folder::new().run(GOOD, "-d1 -p1 -d3 --day 2 -p2").assert(Status::Success, DAY_2, "");
    let err = "error: [..]\n --> no-second\n";
    Folder::new().run(GOOD, "-i no-first -i no-second").assert(Status::Error, "", err);
}

#[test]
fn wrong_usage() {
    for (args, message) in [
        ("-d26", "expected a day from 1 to 25, found \"26\""),
        ("-d0", "expected a day from 1 to 25, found \"0\""),
        ("-p3", "expected a part from 1 to 2, found \"3\""),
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
fn a_file_goes_to_the_highest_day_unless_one_is_named() {
    const DAYS: &[Day] =
        days![Day::new(1, &[Factory::day1_part1]), Day::new(25, &[Factory::day25_part1])];
    let folder = Folder::new().with_input(7, "mine");
    let path = folder.input(7);
    for (flags, day) in [(&["-i"][..], 25), (&["-d25", "--input"], 25), (&["-d", "1", "-i"], 1)] {
        let output = folder.run_on(false, DAYS, [flags, &[path.to_str().unwrap()]].concat());
        output.assert(Status::Success, &format!("Day {day} - Part 1 : \"mine\"\n"), "");
    }
}

#[test]
fn the_help_names_each_flag_and_runs_no_day() {
    let flags = [
        "-d, --day",
        "-p, --part",
        "-i, --input",
        "--all",
        "--explain=all",
        "-h, --help",
        "-V, --version",
    ];
    for args in ["-d1 -h", "-d1 --help"] {
        let Output { status, out, err } = Folder::new().run(GOOD, args);
        assert_eq!((status, err.as_str()), (Status::Success, ""));
        assert!(flags.iter().all(|flag| out.contains(flag)) && !out.contains("Day 1"), "{out}");
    }
}

#[test]
fn the_version_runs_no_day() {
    let version = concat!("aoc2021 ", env!("CARGO_PKG_VERSION"), "\n");
    for args in ["-d1 -V", "-d1 --version"] {
        Folder::new().run(GOOD, args).assert(Status::Success, version, "");
    }
}
