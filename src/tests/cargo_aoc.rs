//! A user's December, with our program beside the real cargo-aoc.

mod project;

use std::fs;

use self::project::Project;
use crate::{ANSWERS, EXAMPLE, assert_contains, readme};

/// One test, because each copy of the project takes minutes to build. It has no README.
#[test]
#[ignore = "needs cargo-aoc"]
fn from_a_fresh_clone_through_december() {
    let project = Project::new();
    run_day_4(&project);
    open_an_editor(&project);
    follow_the_readme(&project);
    add_days_of_every_shape(&project);
    compare_with_cargo_aoc(&project);

    project.assert_succeeds("clippy -- -D warnings");
    let packaged = project.assert_succeeds("package --list");
    assert_contains(&packaged, "input/samples/day4.txt");
    assert!(!packaged.contains("input/2021"), "{packaged}");

    fs::remove_file(project.files.path().join("input/2021/day4.txt")).unwrap();
    project.assert_prints("aoc -d 4", &["No session token available"]);
    assert_contains(project.assert_succeeds("test"), "day5::example ... ok");

    replace_day_4(&project);
}

fn run_day_4(project: &Project) {
    let answers: Vec<_> = ANSWERS.lines().chain(["generator: ", "runner: "]).collect();
    project.assert_prints("aoc -d 4", &answers);

    project.files.write("windows.txt", format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n")));
    project.assert_prints("aoc -d 4 -i windows.txt", &answers);

    project.files.write("typo.txt", EXAMPLE.replace("11 10", "11 1O"));
    let error = ["line 12, column 7: expected a number", "\n12 | 20 11 1O 24  4\n"];
    project.assert_prints("aoc -d 4 -i typo.txt", &error);
}

/// Does what rust-analyzer does: it expands `aoc_lib!` without having seen any solver.
fn open_an_editor(project: &Project) {
    let solvers = || project.read("target/aoc/completed.json");
    let (before, lib) = (solvers(), project.read("src/lib.rs"));
    project.files.write("src/lib.rs", lib.replace("pub mod day4;", ""));
    project.assert_succeeds("rustc --lib --profile check -- --cfg rust_analyzer");
    assert_eq!(solvers(), before, "the editor has overwritten cargo-aoc's list of solvers");
    project.files.write("src/lib.rs", lib);
}

fn follow_the_readme(project: &Project) {
    let [day5, line, mine] = &readme::blocks("rust")[..] else { panic!("expected three blocks") };
    project.files.write("input/2021/day5.txt", "\u{feff}3\r\n1\r\n4\r\n");
    project.add_module("day5", day5);
    let answers = ["Day 5 - Part 1 : 8", "Day 5 - Part 2 : 4"];
    project.assert_prints("aoc -d 5", &answers);

    project.assert_prints("run", &[ANSWERS, "note: day 5 is not listed", line]);
    project.list(line);
    project.assert_prints("run", &answers);
    project.assert_prints("run -- -d 5 -i typo.txt", &["typo.txt:1:1"]);

    project.add_module("mine", mine);
    project.edit("src/main.rs", |main| main.replace("4, &[", "4, &[Factory::day4_part1_mine, "));
    let benchmarks = ["Day4 - Part1/Mine", "Day4 - Part2", "Generator Day4 - Part1/Mine", "time:"];
    project.assert_prints("aoc bench -d 4 -g -i input/samples/day4.txt", &benchmarks);
}

/// Ordinary code, which pedantic Clippy would not pass.
const SHAPES: [(u8, &str); 7] = [
    (
        6,
        "#[aoc(day6, part2)] fn two(input: &str) -> u32 { input.len() as u32 }
         #[aoc(day6, part1, Naive)] fn naive(_: &[u8]) -> u8 { 61 }
         #[aoc(day6, part1)] fn one(input: &str) -> String { format!(\"{:?}\", input) }",
    ),
    (7, "#[aoc(day7, part2)] fn two(_: &str) -> Option<u8> { Some(72) }"),
    (
        8,
        "#[aoc(day8, part1)] fn one(_: &str) -> u8 {
             std::thread::spawn(|| { println!(\"from a thread\"); eprintln!(\"too\"); 81 })
                 .join().unwrap()
         }",
    ),
    (
        9,
        "#[aoc(day9, part1)] fn one(s: &str) -> Result<u8, std::num::ParseIntError> { s.parse() }
         #[aoc(day9, part2)] fn two(_: &str) -> u8 { 92 }",
    ),
    (
        10,
        "#[aoc(day10, part1)] fn one(_: &str) -> u8 { 101 }
         #[aoc(day10, part2)] fn two(_: &str) -> u8 { todo!() }",
    ),
    (
        11,
        "#[aoc_runner_derive::aoc_generator(day11)] fn parse(_: &str) -> u8 { panic!(\"stuck\") }
         #[aoc(day11, part1)] fn one(n: &u8) -> u8 { *n }
         #[aoc(day11, part2)] fn two(n: &u8) -> u8 { *n }",
    ),
    (13, "#[aoc(day13, part2)] fn two(_: &str) -> String { \"#.\\n.#\".to_string() }"),
];

fn add_days_of_every_shape(project: &Project) {
    for (day, code) in SHAPES {
        project.add_module(&format!("day{day}"), &format!("use aoc_runner_derive::aoc;\n{code}"));
        project.files.write(format!("input/2021/day{day}.txt"), "\u{feff}a\r\nb\r\n\n");
    }
    // The notes give each line.
    let notes = String::from_utf8(project.cargo("run --quiet").stderr).unwrap();
    notes.lines().filter(|line| line.starts_with("    Day::new")).for_each(|l| project.list(l));
}

fn compare_with_cargo_aoc(project: &Project) {
    let mut theirs = String::new();
    for day in [4, 5].into_iter().chain(SHAPES.map(|(day, _)| day)) {
        let stdout = String::from_utf8(project.cargo(&format!("aoc -d {day}")).stdout).unwrap();
        let is_answer = |line: &&str| !line.starts_with(['\t', '\n']) && *line != "AOC 2021\n";
        theirs.extend(stdout.split_inclusive('\n').filter(is_answer));
    }
    assert_eq!(theirs.matches(" : ").count(), 13, "{theirs}");

    let ours = project.cargo("run --quiet -- --all");
    let theirs = theirs.replace("Mine", "mine").replace("Naive", "naive");
    assert_eq!(String::from_utf8(ours.stdout).unwrap(), theirs);
    assert_eq!(ours.status.code(), Some(101));
    let stderr = String::from_utf8(ours.stderr).unwrap();
    for message in ["invalid digit", "not yet implemented", "stuck", "\ntotal time: "] {
        assert_eq!(stderr.matches(message).count(), 1, "{message} in:\n{stderr}");
    }
}

fn replace_day_4(project: &Project) {
    let own = "use aoc_runner_derive::aoc;
        #[aoc(day4, part1)] fn one(_: &str) -> u32 { 4512 }
        #[aoc(day4, part2)] fn two(_: &str) -> u32 { 1924 }";
    project.files.write("src/day4.rs", own);
    project.edit("src/main.rs", |main| main.replace(".with(cli::day4::EXTRAS)", ""));
    project.edit("src/cli.rs", |cli| cli.replace("pub mod day4;\n", ""));
    fs::remove_file(project.files.path().join("src/cli/day4.rs")).unwrap();
    fs::remove_dir_all(project.files.path().join("src/day4")).unwrap();

    project.assert_succeeds("clippy --all-targets -- -D warnings");
    project.assert_succeeds("test");
}
