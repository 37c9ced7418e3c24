//! When a day's example stands in for its input, and when it must not.

use std::fs;

use aoc2021::YEAR;

use super::{DAY_2, Factory, Folder};
use crate::cli::table::Extras;
use crate::cli::{Day, Status, days};

const EXTRAS: Extras = Extras {
    example: "sample",
    note: |input| Some(format!("got {input}")),
    explain: |out, input, _, _| writeln!(out, "why {input}"),
};
const DAYS: &[Day] = days![
    Day::new(1, &[Factory::day1_part1, Factory::day1_part1_very_naive, Factory::day1_part2])
        .with(EXTRAS),
    Day::new(2, &[Factory::day2_part2]),
];
const NO_FILE: &str = "error: the input file does not exist[..]\n...\n";

fn without_day_1() -> Folder {
    let folder = Folder::new();
    fs::remove_file(folder.input(1)).unwrap();
    folder
}

#[test]
fn each_answer_is_marked_and_one_note_names_the_missing_file() {
    let part_1 = "Day 1 - Part 1 (example) : \"sample\"\n\
                  Day 1 - Part 1 - very_naive (example) : naive\n";
    let part_2 = "Day 1 - Part 2 (example) : 12\n";
    let note = format!(
        "note: [..]input/{YEAR}/day1.txt is missing, so this is the puzzle's example.\n\
         Save https://adventofcode.com/{YEAR}/day/1/input under that name,\n\
         or fetch it with `cargo aoc input -d 1 -y {YEAR}`.\n\
         To read another file, pass `-d 1 -i FILE`, or `-d 1 -i -` for standard input.\n"
    );

    let folder = without_day_1();
    folder.run(DAYS, "-d1").assert(Status::Success, &format!("{part_1}{part_2}"), &note);
    let explained = format!("{part_2}why sample\n");
    folder.run(DAYS, "-d1 -p2 --explain").assert(Status::Success, &explained, &note);
    let all = format!("{part_1}{part_2}{DAY_2}");
    folder.run(DAYS, "--all").assert(Status::Success, &all, &format!("{note}total time: [..]\n"));
    assert!(!folder.input(1).exists());
}

#[test]
fn a_copy_of_the_example_is_an_input_like_any_other() {
    let output = Folder::new().with_input(1, EXTRAS.example).run(DAYS, "-d1 -p2");
    output.assert(Status::Success, "Day 1 - Part 2 : 12\n", "note: got sample\n");
}

#[test]
fn a_missing_file_is_an_error_if_it_is_named_or_its_folder_is_missing_too() {
    let folder = without_day_1();
    let path = folder.input(1);
    let named = vec!["-d1", "-i", path.to_str().unwrap()];
    folder.run_on(false, DAYS, named).assert(Status::Error, "", NO_FILE);

    fs::remove_dir_all(path.parent().unwrap()).unwrap();
    folder.run(DAYS, "-d1").assert(Status::Error, "", NO_FILE);
}

#[test]
#[cfg(unix)]
fn a_broken_link_is_not_passed_over() {
    let folder = without_day_1();
    let file = folder.input(1);
    let year = file.parent().unwrap();
    let err = "error: the input file or its folder is a broken link: the target does not exist\n \
               --> [..]day1.txt\n";
    for link in [&file, year] {
        std::os::unix::fs::symlink("elsewhere", link).unwrap();
        for args in [vec!["-d1"], vec!["-d1", "-i", file.to_str().unwrap()]] {
            folder.run_on(false, DAYS, args).assert(Status::Error, "", err);
        }
        fs::remove_dir_all(year).unwrap();
    }
}

#[test]
#[cfg(unix)]
fn a_working_link_is_followed() {
    let folder = without_day_1().with_input(2, "linked");
    let file = folder.input(1);
    std::os::unix::fs::symlink("day2.txt", &file).unwrap();
    let answers = "Day 1 - Part 1 : \"linked\"\nDay 1 - Part 1 - very_naive : naive\n";
    for args in [vec!["-d1", "-p1"], vec!["-d1", "-p1", "-i", file.to_str().unwrap()]] {
        folder.run_on(false, DAYS, args).assert(Status::Success, answers, "note: got linked\n");
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_is_missing_from_a_linked_folder_is_no_broken_link() {
    let folder = without_day_1();
    let link = folder.root().join("link");
    std::os::unix::fs::symlink("input", &link).unwrap();
    let path = link.join("missing.txt");
    let args = vec!["-i", path.to_str().unwrap()];
    folder.run_on(false, DAYS, args).assert(Status::Error, "", NO_FILE);
}
