//! The real cargo-aoc, in a copy of the project that has none of the user's days, inputs or token.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::{ANSWERS, EXAMPLE, ROOT, Scratch, assert_contains, readme};

struct Project {
    files: Scratch,
    home: Scratch,
}

impl Project {
    fn new() -> Self {
        let project = Self { files: Scratch::new(), home: Scratch::new() };
        for path in ["Cargo.toml", "Cargo.lock", "README.md", "src", "input/samples"] {
            project.copy(Path::new(path));
        }
        for list in ["src/lib.rs", "src/main.rs"] {
            let without_other_days =
                |text: &str| text.split_inclusive('\n').filter(|l| !names_another_day(l)).collect();
            project.edit(list, without_other_days);
        }
        project.files.write("input/2021/day4.txt", EXAMPLE);

        // cargo-aoc takes over a token that it finds beside itself, so it runs from a copy too.
        let installed = env::split_paths(&env::var_os("PATH").unwrap())
            .map(|folder| folder.join("cargo-aoc"))
            .find(|path| path.is_file())
            .expect("run `cargo install cargo-aoc --version 0.3.8 --locked` first");
        // With `fs::copy`, a test that forks meanwhile could keep the file too busy to run.
        let copy = Command::new("cp").arg(installed).arg(project.home.path()).status();
        assert!(copy.unwrap().success());
        project
    }

    fn copy(&self, path: &Path) {
        let source = Path::new(ROOT).join(path);
        if source.is_file() {
            self.files.write(path, fs::read(source).unwrap());
            return;
        }
        for name in source.read_dir().unwrap().map(|entry| entry.unwrap().file_name()) {
            if !names_another_day(&name.to_string_lossy()) {
                self.copy(&path.join(name));
            }
        }
    }

    fn edit(&self, path: &str, change: impl FnOnce(&str) -> String) {
        self.files.write(path, change(&fs::read_to_string(self.files.path().join(path)).unwrap()));
    }

    /// Returns standard output, then standard error. `cargo aoc` exits 0 even when a day fails.
    fn cargo(&self, args: &str) -> String {
        let is_aoc = args.starts_with("aoc");
        let program = if is_aoc { self.home.path().join("cargo-aoc") } else { "cargo".into() };
        let mut command = Command::new(program);
        for (name, folder) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
            let default = || env::home_dir().unwrap().join(folder);
            command.env(name, env::var_os(name).map_or_else(default, PathBuf::from));
        }
        command.env("HOME", self.home.path()).env_remove("XDG_CONFIG_HOME");
        command.env_remove("CARGO_TARGET_DIR").env_remove("CLICOLOR_FORCE");
        let output = command.args(args.split(' ')).current_dir(self.files.path()).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    #[track_caller]
    fn assert_prints(&self, args: &str, expected: &[&str]) {
        let output = self.cargo(args);
        for expected in expected {
            assert_contains(&output, expected);
        }
    }
}

fn names_another_day(text: &str) -> bool {
    let mut numbers = text
        .split("day")
        .skip(1)
        .filter_map(|after| after.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u8>().ok());
    numbers.any(|day| day != 4)
}

/// One test, because each copy of the project takes minutes to build.
#[test]
#[ignore = "needs cargo-aoc"]
fn from_a_fresh_clone_to_day_5() {
    let project = Project::new();
    run_day_4(&project);
    add_day_5_as_the_readme_says(&project);
    rewrite_day_5_plainly(&project);

    let packaged = project.cargo("package --list");
    assert_contains(&packaged, "input/samples/day4.txt");
    assert!(!packaged.contains("input/2021"), "{packaged}");

    fs::remove_file(project.files.path().join("input/2021/day4.txt")).unwrap();
    project.assert_prints("aoc -d 4", &["No session token available"]);
}

fn run_day_4(project: &Project) {
    let answers: Vec<_> = ANSWERS.lines().chain(["generator: ", "runner: "]).collect();
    project.assert_prints("aoc -d 4", &answers);

    project.files.write("windows.txt", format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n")));
    project.assert_prints("aoc -d 4 -i windows.txt", &answers);

    project.files.write("typo.txt", EXAMPLE.replace("11 10", "11 1O"));
    let error = ["line 12, column 7: expected a number", "\n12 | 20 11 1O 24  4\n"];
    project.assert_prints("aoc -d 4 -i typo.txt", &error);

    let benchmarks = ["Day4 - Part2", "Generator Day4", "time:"];
    project.assert_prints("aoc bench -d 4 -g -i input/samples/day4.txt", &benchmarks);
}

fn add_day_5_as_the_readme_says(project: &Project) {
    let [code, line] = &readme::blocks("rs")[..] else { panic!("two blocks") };
    project.files.write("input/2021/day5.txt", "3\n1\n4\n");
    project.cargo("aoc -g -d 5");
    project.edit("src/day5.rs", |_stub| code.to_owned());

    let answers = ["Day 5 - Part 1 : 8", "Day 5 - Part 2 : 4"];
    project.assert_prints("aoc -d 5", &answers);
    project.assert_prints("aoc bench -d 5", &["Day5 - Part2", "time:"]);
    project.assert_prints("aoc -d 4", &["Day 4 - Part 1 : 4512"]);

    project.assert_prints("run -- -d 5", &["day 5 is not listed", line]);
    project.edit("src/main.rs", |main| main.replacen("];", &format!("{line}];"), 1));
    project.assert_prints("run", &answers);
    project.assert_prints("run -- --explain", &[answers[1], "day 5 has no explanation"]);
    project.assert_prints("run -- -d 5 -i typo.txt", &["typo.txt:1:1"]);
    project.assert_prints("run -- -d 4", &[ANSWERS]);

    project.files.write("input/2021/day4.txt", "not the example");
    let tests = project.cargo("test");
    assert_contains(&tests, "Doc-tests aoc2021");
    assert!(!tests.contains("FAILED"), "{tests}");
}

/// No generator, no `Result`, and part 2 first unfinished and then absent.
fn rewrite_day_5_plainly(project: &Project) {
    let part1 = "use aoc_runner_derive::aoc;
        #[aoc(day5, part1)] fn part1(input: &str) -> usize { input.lines().count() }";
    let part2 = "#[aoc(day5, part2)] fn part2(_: &str) -> usize { todo!() }";
    project.files.write("src/day5.rs", [part1, part2].concat());
    project.assert_prints("run", &["Day 5 - Part 1 : 3", "not yet implemented"]);

    project.files.write("src/day5.rs", part1);
    project.edit("src/main.rs", |main| main.replace(", Factory::day5_part2", ""));
    project.assert_prints("run", &["Day 5 - Part 1 : 3"]);
    project.assert_prints("run -- -p 2", &["day 5 is listed without part 2"]);
}
