//! Days of every shape, which both runners must answer alike.

use super::project::Project;

/// Each day, with its module and its code, which pedantic Clippy would not pass. All but the first
/// are in cargo-aoc's usual style, with no `use` for the attributes.
const SHAPES: [(u8, &str, &str); 9] = [
    (
        3,
        "day03",
        "use aoc_runner_derive::{aoc, aoc_generator};
         #[aoc_generator(day03)] fn parse(input: &str) -> usize { input.len() }
         #[aoc(day03, part1)] fn one(length: &usize) -> usize { *length }
         // #[aoc(day03, part2)]",
    ),
    (
        6,
        "day6",
        "#[aoc(day6, part2)] fn two(input: &str) -> u32 { input.len() as u32 }
         #[aoc(day6, part1, Naive)] fn naive(_: &[u8]) -> u8 { 61 }
         #[aoc(day6, part1)] fn one(input: &str) -> String { format!(\"{:?}\", input) }",
    ),
    (7, "day7", "#[aoc(day7, part2)] fn two(_: &str) -> Option<u8> { Some(72) }"),
    (
        8,
        "day8",
        "#[aoc(day8, part1)] fn one(_: &str) -> u8 {
             std::thread::spawn(|| { println!(\"from a thread\"); eprintln!(\"too\"); 81 })
                 .join().unwrap()
         }",
    ),
    (
        9,
        "day9",
        "#[aoc(day9, part1)] fn one(s: &str) -> Result<u8, std::num::ParseIntError> { s.parse() }
         #[aoc(day9, part2)] fn two(_: &str) -> u8 { 92 }",
    ),
    (
        10,
        "day10",
        "#[aoc(day10, part1)] fn one(s: &[u8]) -> u8 { unsafe { *s.get_unchecked(3) } }
         #[aoc(day10, part2)] fn two(_: &str) -> u8 { todo!(\"unwritten\") }",
    ),
    (
        11,
        "day11",
        "#[aoc_generator(day11)] fn parse(_: &str) -> u8 { panic!(\"stuck\") }
         #[aoc(day11, part1)] fn one(n: &u8) -> u8 { *n }",
    ),
    (13, "day13", "#[aoc(day13, part2)] fn two(_: &str) -> String { \"#.\\n.#\".to_string() }"),
    (25, "last_week", "mod nested { #[aoc(day25, part1)] fn one(_: &str) -> u8 { 251 } }"),
];

pub fn add(project: &Project) {
    for (day, module, code) in SHAPES {
        project.add_module(module, code);
        project.files.write(format!("input/2021/day{day}.txt"), "one\ntwo\n\n");
    }
    project.list("Day::new(6, &[Factory::day6_part1_naive]),");
}

/// Days 4 and 5 are those of the README.
pub fn compare_with_cargo_aoc(project: &Project) {
    let mut days = SHAPES.map(|(day, ..)| day).to_vec();
    days.extend([4, 5]);
    days.sort_unstable();

    let mut theirs = String::new();
    for day in days {
        let stdout = String::from_utf8(project.cargo(&format!("aoc -d {day}")).stdout).unwrap();
        let is_answer = |line: &&str| !line.starts_with(['\t', '\n']) && *line != "AOC 2021\n";
        theirs.extend(stdout.split_inclusive('\n').filter(is_answer));
    }
    assert_eq!(theirs.matches(" : ").count(), 15, "{theirs}");

    let ours = project.cargo("run --quiet -- --all");
    let theirs = theirs.replace("Mine", "mine").replace("Naive", "naive");
    assert_eq!(String::from_utf8(ours.stdout).unwrap(), theirs);
    assert_eq!(ours.status.code(), Some(101));
    let stderr = String::from_utf8(ours.stderr).unwrap();
    let not_a_number = "one".parse::<u8>().unwrap_err().to_string();
    for message in [&not_a_number, "unwritten", "stuck", "\ntotal time: "] {
        assert_eq!(stderr.matches(message).count(), 1, "{message} in:\n{stderr}");
    }
}
