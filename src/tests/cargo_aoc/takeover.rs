//! The README's way from our project to the user's, with its steps taken from it.

use super::project::Project;
use crate::{assert_contains, readme};

const DAY_1: &str = "Day 1 - Part 1 : 5\n";
const DAY_4: &str = "Day 4 - Part 1 : 42\n";

pub fn make_it_yours(project: &Project) {
    project.shell("git init; git add .; git add --force input/2021/day4.txt; git commit -m Start");
    remove_day_4(project);
    project.assert_succeeds("clippy --all-targets -- -D warnings");

    move_to_2024(project);
    project.add_module("day1", "#[aoc(day1, part1)] fn one(input: &str) -> usize { input.len() }");
    project.files.write("input/2024/day1.txt", "first");
    assert_all_commands_work(project, &[DAY_1]);

    // It would panic on bingo.
    project.add_module("day4", "#[aoc(day4, part1)] fn one(s: &str) -> u8 { s.parse().unwrap() }");
    project.files.write("input/2024/day4.txt", "42");
    assert_all_commands_work(project, &[DAY_1, DAY_4]);

    project.shell(&readme::block("sh", "s/aoc2021/"));
    assert_all_commands_work(project, &[DAY_1, DAY_4]);
    assert!(project.assert_succeeds("run -- --version").starts_with("advent "));
}

fn remove_day_4(project: &Project) {
    for change in readme::block("diff", "day4").split("--- ").skip(1) {
        let (path, lines) = change.split_once('\n').unwrap();
        for line in lines.split_inclusive('\n').map(|line| line.strip_prefix('-').unwrap()) {
            assert_contains(project.read(path), line);
            project.edit(path, |code| code.replace(line, ""));
        }
    }
    project.shell(&readme::block("sh", "cargo remove"));
    project.shell("! git grep -iE 'bingo|board|simd|proptest|end_to_end' -- . ':!Cargo.lock' >&2");
    project.shell("test $(find input -type f) = input/2021/.gitkeep");
}

fn move_to_2024(project: &Project) {
    let steps = "change `year = 2021` in `src/lib.rs`, and rename the folder `input/2021`";
    assert_contains(readme::text(), steps);
    project.edit("src/lib.rs", |lib| lib.replace("year = 2021", "year = 2024"));
    project.shell("mv input/2021 input/2024");
}

/// There is one of the `answers` for each day.
#[track_caller]
fn assert_all_commands_work(project: &Project, answers: &[&str]) {
    project.assert_succeeds("test");
    project.assert_succeeds("clippy --all-targets -- -D warnings");
    assert_eq!(project.assert_succeeds("run -- --all"), answers.concat());

    let latest = answers.last().unwrap();
    assert_eq!(project.assert_succeeds("run"), *latest);
    project.assert_prints("aoc", &["AOC 2024", latest]);
}
