//! A copy of the project for the real cargo-aoc, with none of the user's days, inputs or token.

use std::path::Path;
use std::process::{Command, Output};
use std::{env, fs};

use crate::shell::{isolate, shell};
use crate::{ROOT, Scratch, assert_contains};

const SHIPPED: [&str; 15] = [
    ".cargo",
    ".gitignore",
    "Cargo.lock",
    "Cargo.toml",
    "input/2021/.gitkeep",
    "input/samples",
    "src/cli",
    "src/cli.rs",
    "src/day4",
    "src/day4.rs",
    "src/diagnostic",
    "src/diagnostic.rs",
    "src/lib.rs",
    "src/main.rs",
    "src/tests",
];

pub struct Project {
    pub files: Scratch,
    home: Scratch,
}

impl Project {
    pub fn new() -> Self {
        let project = Self { files: Scratch::new(), home: Scratch::new() };
        project.start_over();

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

    /// Puts back the project as shipped, and keeps what has been built.
    pub fn start_over(&self) {
        self.shell("rm -rf input src");
        for path in SHIPPED {
            self.copy(Path::new(path));
        }
        self.edit("src/lib.rs", |lib| {
            let is_shipped = |line: &&str| match line.split_once("mod ") {
                Some((_, name)) => matches!(name.trim(), "day4;" | "diagnostic;"),
                None => true,
            };
            lib.split_inclusive('\n').filter(is_shipped).collect()
        });
        self.edit("src/main.rs", |main| {
            let (before, rest) = main.split_once("days![").unwrap();
            let (table, after) = rest.split_once("];").unwrap();
            let day_4 = table.lines().find(|line| line.contains("cli::day4::EXTRAS")).unwrap();
            format!("{before}days![\n{day_4}\n];{after}")
        });
    }

    fn copy(&self, path: &Path) {
        let source = Path::new(ROOT).join(path);
        if source.is_file() {
            self.files.write(path, fs::read(source).unwrap());
            return;
        }
        for entry in source.read_dir().unwrap() {
            self.copy(&path.join(entry.unwrap().file_name()));
        }
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.files.path().join(path)).unwrap()
    }

    pub fn edit(&self, path: &str, change: impl FnOnce(&str) -> String) {
        self.files.write(path, change(&self.read(path)));
    }

    pub fn add_module(&self, name: &str, code: &str) {
        self.files.write(format!("src/{name}.rs"), code);
        self.edit("src/lib.rs", |lib| format!("mod {name};\n{lib}"));
    }

    pub fn list(&self, line: &str) {
        self.edit("src/main.rs", |main| main.replacen("];", &format!("{line}\n];"), 1));
    }

    #[track_caller]
    pub fn shell(&self, script: &str) -> String {
        shell(self.files.path(), self.home.path(), script)
    }

    pub fn cargo(&self, args: &str) -> Output {
        let is_aoc = args.starts_with("aoc");
        let program = if is_aoc { self.home.path().join("cargo-aoc") } else { "cargo".into() };
        let mut command = Command::new(program);
        isolate(&mut command, self.home.path());
        command.args(args.split(' ')).current_dir(self.files.path()).output().unwrap()
    }

    /// Looks in both streams, and not at the exit code: `cargo aoc` exits 0 even when a day fails.
    #[track_caller]
    pub fn assert_prints(&self, args: &str, expected: &[&str]) {
        let output = self.cargo(args);
        let printed = [output.stdout, output.stderr].concat();
        for expected in expected {
            assert_contains(&printed, expected);
        }
    }

    #[track_caller]
    pub fn assert_succeeds(&self, args: &str) -> String {
        let Output { status, stdout, stderr } = self.cargo(args);
        let stdout = String::from_utf8(stdout).unwrap();
        assert!(status.success(), "{stdout}{}", String::from_utf8_lossy(&stderr));
        stdout
    }
}
