//! The README's recipes, with their code and steps taken from it.

use super::project::Project;
use crate::{assert_contains, readme};

pub fn add_day_5(project: &Project) {
    project.files.write("input/2021/day5.txt", "\u{feff}3\r\n1\r\n4\r\n");
    project.add_module("day5", &readme::block("rust", "#[aoc(day5"));
    for runner in ["aoc -d 5", "run"] {
        project.assert_prints(runner, &["Day 5 - Part 1 : 8", "Day 5 - Part 2 : 4"]);
    }
    project.assert_prints("run -- -d 5 -i typo.txt", &["typo.txt:1:1"]);
    assert_contains(project.assert_succeeds("test --lib day5"), "day5::example ... ok");
}

pub fn race_day_4(project: &Project) {
    project.add_module("mine", &readme::block("rust", "Mine"));
    project.list(&readme::block("rust", "Day::new"));
    project.assert_prints(
        "aoc bench -d 4 -g -i input/samples/day4.txt",
        &["Day4 - Part1/Mine", "Day4 - Part2/Mine", "Generator Day4 - Part2/Mine", "time:"],
    );
}

/// With a day 4 that has only part 1 so far.
pub fn replace_day_4(project: &Project) {
    project.shell("git init; git add -A; git commit -m December");

    assert_contains(readme::text(), "Overwrite `src/day4.rs`");
    project.files.write("src/day4.rs", "#[aoc(day4, part1)] fn one(_: &str) -> u32 { 4512 }");
    for change in readme::block("diff", "day4").split("--- ").skip(1) {
        let (path, line) = change.split_once("\n-").unwrap();
        assert_contains(project.read(path), line);
        project.edit(path, |code| code.replace(line, ""));
    }
    project.shell(&readme::block("sh", "cargo remove"));

    assert!(!project.read("Cargo.toml").contains("fearless_simd"));
    for runner in ["aoc -d 4", "run -- -d 4"] {
        project.assert_prints(runner, &["Day 4 - Part 1 : 4512"]);
    }
    project.assert_succeeds("clippy --all-targets -- -D warnings");
    project.assert_succeeds("test");
}
