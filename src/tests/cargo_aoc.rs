//! A user's December, with our program beside the real cargo-aoc.

mod project;
mod recipes;
mod shapes;
mod takeover;

use std::fs;

use self::project::Project;
use crate::{EXAMPLE, assert_contains};

const ANSWERS: &str = "Day 4 - Part 1 : 4512\nDay 4 - Part 2 : 1924\n";

/// One test, because each copy of the project takes minutes to build. It has no README.
#[test]
#[ignore = "needs cargo-aoc"]
fn from_a_fresh_clone_through_december() {
    let project = Project::new();
    start_without_an_input(&project);
    recipes::copy_the_example(&project);
    run_day_4(&project);
    open_an_editor(&project);
    recipes::add_day_5(&project);
    recipes::race_day_4(&project);
    check_that_only_the_edit_loop_is_incremental(&project);
    shapes::add(&project);
    shapes::compare_with_cargo_aoc(&project);
    overflow_an_integer(&project);
    recipes::echo_files_saved_on_windows(&project);
    recipes::unwrap_the_checked_input(&project);

    project.assert_succeeds("clippy -- -D warnings");
    put_unsafe_in_our_files(&project);
    change_the_year(&project);
    recipes::keep_an_older_edition(&project);

    fs::remove_file(project.files.path().join("input/2021/day4.txt")).unwrap();
    recipes::leave_the_rival_half_finished(&project);
    project.assert_succeeds("test");

    project.start_over();
    takeover::make_it_yours(&project);
}

fn start_without_an_input(project: &Project) {
    assert_eq!(project.assert_succeeds("run"), ANSWERS.replace(" : ", " (example) : "));
    project.assert_prints("aoc -d 4", &["No session token available"]);
    assert_eq!(project.shell("ls -A input/2021"), ".gitkeep\n");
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

fn check_that_only_the_edit_loop_is_incremental(project: &Project) {
    let has_cache = |generated_crate: &str| {
        let cache = format!("target/aoc/{generated_crate}/target/release/incremental");
        project.files.path().join(cache).read_dir().is_ok_and(|mut cache| cache.next().is_some())
    };
    assert!(has_cache("aoc-autobuild") && !has_cache("aoc-autobench"));
}

fn overflow_an_integer(project: &Project) {
    project.add_module(
        "day12",
        "#[aoc_generator(day12)] fn parse(input: &str) -> u32 { input.parse().unwrap() }
         #[aoc(day12, part1)] fn fits(number: &u32) -> u32 { number + 1 }
         #[aoc(day12, part2)] fn overflows(number: &u32) -> u32 { [*number; 2].iter().sum() }",
    );
    project.files.write("input/2021/day12.txt", "4000000000");
    for runner in ["aoc -d 12", "run --release -- -d 12"] {
        let output = project.cargo(runner);
        let stdout = String::from_utf8(output.stdout).unwrap();
        assert_contains(&stdout, "Day 12 - Part 1 : 4000000001");
        assert!(!stdout.contains("Part 2") && !output.status.success(), "{runner}: {stdout}");
    }
    project.assert_prints("aoc bench -d 12 -p 2", &["time:"]);
}

/// E0453 is the error for an `allow` of what is forbidden.
fn put_unsafe_in_our_files(project: &Project) {
    for path in ["src/day4/tests.rs", "src/diagnostic.rs", "src/cli.rs", "src/tests/cli.rs"] {
        let code = project.read(path);
        project.files.write(path, format!("{code}#[allow(unsafe_code)] unsafe fn risky() {{}}"));
        project.assert_prints("check --tests", &["E0453"]);
        project.files.write(path, code);
    }
}

fn change_the_year(project: &Project) {
    let lib = project.read("src/lib.rs");
    project.files.write("src/lib.rs", lib.replace("year = 2021", "year = 2022"));
    project.files.write("input/2022/day5.txt", "20 2");
    for runner in ["aoc -d 5", "run -- -d 5"] {
        project.assert_prints(runner, &["Day 5 - Part 1 : 22"]);
    }
    project.assert_prints("run -- -d 4", &["input/2022/day4.txt", "/2022/day/4/", "-y 2022"]);
    project.assert_prints("run -- --help", &["input/2022/dayN.txt"]);

    let packaged = project.assert_succeeds("package --list");
    let inputs: Vec<_> = packaged.lines().filter(|path| path.starts_with("input/")).collect();
    assert_eq!(inputs, ["input/samples/day4.txt"]);
    project.files.write("src/lib.rs", lib);
}
