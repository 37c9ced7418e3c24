//! The README's recipes that keep our day 4, with their code and steps taken from it.

use super::project::Project;
use crate::{assert_contains, readme};

pub fn copy_the_example(project: &Project) {
    let commands = readme::block("sh", "cp -n");
    project.shell(commands.lines().find(|line| line.starts_with("cp ")).unwrap());
}

pub fn add_day_5(project: &Project) {
    project.files.write("input/2021/day5.txt", "\u{feff}3\r\n1\r\n4\r\n");
    project.add_module("day5", &readme::block("rust", "#[aoc(day5"));
    for runner in ["aoc -d 5", "run --release -- -d 5"] {
        project.assert_prints(runner, &["Day 5 - Part 1 : 8", "Day 5 - Part 2 : 4"]);
    }
    for (text, cause) in [("", "the input is empty"), ("404 Not Found\n", "the download failed")] {
        project.files.write("no-input.txt", text);
        project.assert_prints("aoc -d 5 -i no-input.txt", &[cause, "delete it"]);
    }
    project.assert_prints("run -- -d 5 -i typo.txt", &["typo.txt:1:1"]);
    assert_contains(project.assert_succeeds("test --lib day5::"), "day5::example");
}

/// Part 1 starts like the README's day. Part 2 ignores the text, which must cause no warning.
pub fn echo_files_saved_on_windows(project: &Project) {
    let first_line = line_that_checks_the_input();
    let code = format!(
        r#"use crate::diagnostic::{{Diagnostic, check_input}};
        #[aoc(day14, part1)] fn echo(input: &str) -> Result<String, Diagnostic> {{
            {first_line}
            Ok(format!("{{input:?}}"))
        }}
        #[aoc(day14, part2)] fn ignore(input: &str) -> Result<u8, Diagnostic> {{
            check_input(input)?;
            Ok(0)
        }}"#
    );
    project.add_module("day14", &code);

    let lines = " a\n\nb \n";
    let crlf = lines.replace('\n', "\r\n");
    for saved in [lines, &crlf, &format!("\u{feff}{crlf}")] {
        project.files.write("input/2021/day14.txt", saved);
        for runner in ["aoc -d 14", "run -- -d 14"] {
            project.assert_prints(runner, &[r#"Day 14 - Part 1 : " a\n\nb ""#]);
        }
    }
}

/// The generator returns a plain value, as the one in cargo-aoc's stub does.
pub fn unwrap_the_checked_input(project: &Project) {
    let first_line = line_that_checks_the_input().replace('?', &readme::inline_code(".unwrap"));
    let code = format!(
        r#"use crate::diagnostic::check_input;
        #[aoc_generator(day15)] fn parse(input: &str) -> Vec<String> {{
            {first_line}
            input.split('\n').map(String::from).collect()
        }}
        #[aoc(day15, part1)] fn echo(lines: &[String]) -> String {{ format!("{{lines:?}}") }}"#
    );
    project.add_module("day15", &code);

    project.files.write("input/2021/day15.txt", "\u{feff}a\r\n\r\nb\r\n");
    for runner in ["aoc -d 15", "run -- -d 15"] {
        project.assert_prints(runner, &[r#"Day 15 - Part 1 : ["a", "", "b"]"#]);
    }
    project.files.write("no-input.txt", "404 Not Found\r\n");
    let message = ["line 1, column 1: the download failed", "\n1 | 404 Not Found\n"];
    project.assert_prints("aoc -d 15 -i no-input.txt", &message);
}

fn line_that_checks_the_input() -> String {
    let day_5 = readme::block("rust", "#[aoc(day5");
    day_5.lines().find(|line| line.contains("check_input(")).unwrap().to_owned()
}

pub fn race_day_4(project: &Project) {
    project.add_module("mine", &readme::block("rust", "Mine"));
    project.list(&readme::block("rust", "Day::new"));
    project.assert_prints(
        "aoc bench -d 4 -g -i input/samples/day4.txt",
        &["Day4 - Part1/Mine", "Generator Day4 - Part1/Mine", "time:"],
    );
}

pub fn leave_the_rival_half_finished(project: &Project) {
    let unfinished = r#"println!("generator: {lines:?}"); todo!()"#;
    project.edit("src/mine.rs", |mine| mine.replace("lines.len()", unfinished));
    project.assert_prints("run -- -d 4 -i windows.txt", &["Day 4 - Part 1 - mine panicked"]);
}

/// This comes while all our code is still there, so that all of it must compile on 2021.
pub fn keep_an_older_edition(project: &Project) {
    let edition = readme::inline_code("edition = ");
    project.edit("Cargo.toml", |manifest| manifest.replace("edition = \"2024\"", &edition));
    project.add_module(
        "day2",
        "#[aoc_generator(day2)] fn gen(input: &str) -> usize { input.len() }
         #[aoc(day2, part1)] fn one(length: &usize) -> usize { *length }",
    );
    project.files.write("input/2021/day2.txt", "old");
    project.assert_prints("aoc -d 2", &["Day 2 - Part 1 : 3"]);
    project.assert_succeeds("clippy --all-targets -- -D warnings");
}
