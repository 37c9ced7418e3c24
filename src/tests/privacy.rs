//! After the README's one step, no clone can commit a puzzle input by accident, and each still has
//! the folder for it.

use std::fs;
use std::path::Path;

use crate::shell::shell;
use crate::{EXAMPLE, ROOT, Scratch, assert_contains, readme};

const INPUT: &str = "input/2021/day4.txt";
const SECRET: &str = "a real input";

/// Our repository in `ours`, and the user's clone of it in `mine`.
struct Repositories(Scratch);

impl Repositories {
    fn new() -> Self {
        let folder = Scratch::new();
        for file in [".gitignore", "input/2021/.gitkeep"] {
            folder.write(format!("ours/{file}"), fs::read(Path::new(ROOT).join(file)).unwrap());
        }
        folder.write(format!("ours/{INPUT}"), EXAMPLE);

        let repositories = Self(folder);
        let commit = format!("git init; git add .; git add --force {INPUT}; git commit -m Start");
        repositories.run("ours", &commit);
        repositories.run(".", "git clone ours mine");
        repositories
    }

    #[track_caller]
    fn run(&self, folder: &str, script: &str) -> String {
        shell(&self.0.path().join(folder), self.0.path(), script)
    }

    /// Saves inputs and a sample, and commits all that Git will take.
    #[track_caller]
    fn assert_inputs_stay_private(&self, clone: &str) {
        self.run(clone, &format!("echo {SECRET} > {INPUT}"));
        for file in ["input/2021/day5.txt", "input/2022/day1.txt", "input/day1.txt"] {
            self.0.write(format!("{clone}/{file}"), SECRET);
        }
        let sample = format!("a sample from {clone}");
        self.0.write(format!("{clone}/input/samples/{clone}.txt"), &sample);

        let history = self.run(clone, "git add -A; git commit -m Work; git log --all --patch");
        assert_contains(&history, &sample);
        assert!(!history.contains(SECRET), "{history}");
    }
}

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn from_every_state_the_input_is_kept_and_never_committed() {
    let step = readme::privacy_step();
    let save = format!("echo {SECRET} > {INPUT}");
    let archive = "rm -rf .git; git init; git add .; git commit -m Start";
    for (state, script) in [
        ("a fresh clone", String::new()),
        ("the input saved", save.clone()),
        ("the input staged", format!("{save}; git add --update")),
        ("the example deleted", format!("rm {INPUT}")),
        ("skip-worktree", format!("git update-index --skip-worktree {INPUT}; {save}")),
        ("a copy from an archive", format!("{archive}; {save}")),
        ("the step already taken", format!("{step}{save}")),
    ] {
        println!("from {state}");
        let repositories = Repositories::new();
        repositories.run("mine", &script);

        let on_disk = || fs::read_to_string(repositories.0.path().join("mine").join(INPUT)).ok();
        let before = on_disk();
        repositories.run("mine", &step);
        assert_eq!(on_disk(), before);
        repositories.assert_inputs_stay_private("mine");

        repositories.run(".", "git clone mine second");
        repositories.assert_inputs_stay_private("second");
    }
}
