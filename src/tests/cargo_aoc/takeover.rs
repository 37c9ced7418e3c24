//! The README's way from our project to the user's, with its steps taken from it.

use super::project::Project;
use crate::{assert_contains, readme};

const DAY_1: &str = "Day 1 - Part 1 : 5\n";
const DAY_4: &str = "Day 4 - Part 1 : 42\n";
const SECRET: &str = "the input of 2021";

pub fn make_it_yours(project: &Project) {
    project.files.write("input/2021/day4.txt", SECRET);
    project.shell("git init");
    commit(project);

    remove_day_4(project);
    commit(project);
    project.assert_succeeds("clippy --all-targets -- -D warnings");

    move_to_2024(project);
    commit(project);
    project.add_module("day1", "#[aoc(day1, part1)] fn one(input: &str) -> usize { input.len() }");
    project.files.write("input/2024/day1.txt", "first");
    assert_all_commands_work(project, &[DAY_1]);
    pipe_wrong_files_to_day_1(project);

    project.add_module("day4", "#[aoc(day4, part1)] fn one(s: &str) -> u8 { s.parse().unwrap() }");
    project.assert_prints("run", &["does not exist", "cargo aoc input -d 4 -y 2024"]);
    project.assert_prints("aoc", &["No session token available"]);
    project.files.write("input/2024/day4.txt", "42");
    assert_all_commands_work(project, &[DAY_1, DAY_4]);

    commit(project);
    rename(project);
    commit(project);
    assert_all_commands_work(project, &[DAY_1, DAY_4]);

    assert_eq!(project.read("input/2021/day4.txt"), SECRET);
    let folders = "input/2021/.gitkeep\ninput/2024/.gitkeep\ninput/samples/.gitkeep\n";
    assert_eq!(project.shell("git ls-files input"), folders);
    assert_eq!(project.shell(&format!("git log --all -G '{SECRET}' -- input")), "");
}

fn commit(project: &Project) {
    project.shell("git add -A; git commit -m Step");
}

fn remove_day_4(project: &Project) {
    for change in readme::block("diff", "day4").split("--- ").skip(1) {
        let (path, lines) = change.split_once('\n').unwrap();
        for line in lines.split_inclusive('\n').map(|line| line.strip_prefix('-').unwrap()) {
            assert_contains(project.read(path), line);
            project.edit(path, |code| code.replace(line, ""));
        }
    }
    let commands = readme::block("sh", "cargo remove");
    assert!(!commands.contains("input/2021"), "that folder is the user's");
    project.shell(&commands);
    project.shell("! git grep -iE 'bingo|board|simd|proptest|end_to_end' -- . ':!Cargo.lock' >&2");
}

fn move_to_2024(project: &Project) {
    let last_line = readme::inline_code("aoc_lib! {");
    project.edit("src/lib.rs", |lib| lib.replace("aoc_lib! { year = 2021 }", &last_line));
    project.shell(&readme::block("sh", "input/2024"));
}

fn pipe_wrong_files_to_day_1(project: &Project) {
    for (text, cause) in [("", "is empty"), ("Please log in", "token"), ("<html>", "web page")] {
        let script = format!("echo '{text}' | cargo run -- -d 1 -i - 2>&1 || echo exit code $?");
        let printed = project.shell(&script);
        for expected in [cause, "<stdin>", "exit code 1\n"] {
            assert_contains(&printed, expected);
        }
    }
}

fn rename(project: &Project) {
    let commands = readme::block("sh", "s/aoc2021/");
    let name = commands.split('/').nth(2).unwrap();
    // A second rename would replace the name wherever the code already has it.
    project.shell(&format!("! git grep {name} >&2"));

    project.shell(&commands);
    let lock = project.read("Cargo.lock");
    assert!(project.assert_succeeds("run -- --version").starts_with(&format!("{name} ")));
    assert!(project.read("Cargo.lock") == lock, "a changed lock file would stop the next pull");
}

/// There is one of the `answers` for each day.
#[track_caller]
fn assert_all_commands_work(project: &Project, answers: &[&str]) {
    project.assert_succeeds("test");
    project.assert_succeeds("clippy --all-targets -- -D warnings");
    assert_eq!(project.assert_succeeds("run -- --all"), answers.concat());

    let highest = answers.last().unwrap();
    assert_eq!(project.assert_succeeds("run"), *highest);
    project.assert_prints("aoc", &["AOC 2024", highest]);
}
