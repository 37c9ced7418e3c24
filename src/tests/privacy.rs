//! After the README's one step, no clone can commit a puzzle input by accident, and each still has
//! the folder for it.

use std::fs;
use std::path::Path;

use crate::shell::shell;
use crate::{EXAMPLE, ROOT, Scratch, assert_contains, readme};

const INPUT: &str = "input/2021/day4.txt";
const SECRET: &str = "a real input";

/// Our repository in `ours`, and the user's clone of it in `mine`.
struct Repositories {
    files: Scratch,
    /// Where the crate lies in each repository.
    crate_root: &'static str,
}

impl Repositories {
    fn new(crate_root: &'static str) -> Self {
        let files = Scratch::new();
        for file in [".gitignore", "input/2021/.gitkeep", "src/lib.rs"] {
            let contents = fs::read(Path::new(ROOT).join(file)).unwrap();
            files.write(format!("ours/{crate_root}/{file}"), contents);
        }
        files.write(format!("ours/{crate_root}/{INPUT}"), EXAMPLE);

        let repositories = Self { files, crate_root };
        let add = format!("git add .; git add --force {crate_root}/{INPUT}");
        repositories.run("ours", &format!("git init; {add}; git commit -m Start"));
        repositories.run(".", "git clone ours mine");
        repositories
    }

    #[track_caller]
    fn run(&self, folder: &str, script: &str) -> String {
        shell(&self.files.path().join(folder), self.files.path(), script)
    }

    /// Takes the README's step in a `folder` of the crate, once `script` has run at its root.
    fn assert_step_works(&self, script: &str, folder: &str) {
        let mine = format!("mine/{}", self.crate_root);
        self.run(&mine, script);

        let on_disk = || fs::read_to_string(self.files.path().join(&mine).join(INPUT)).ok();
        let before = on_disk();
        self.run(&format!("{mine}/{folder}"), &readme::privacy_step());
        assert_eq!(on_disk(), before);
        self.assert_inputs_stay_private("mine");

        self.run(".", "git clone mine second");
        self.assert_inputs_stay_private("second");
    }

    /// Saves inputs and a sample, and commits all that Git will take.
    #[track_caller]
    fn assert_inputs_stay_private(&self, clone: &str) {
        let root = format!("{clone}/{}", self.crate_root);
        self.run(&root, &format!("echo {SECRET} > {INPUT}"));
        for file in ["input/2021/day5.txt", "input/2022/day1.txt", "input/day1.txt"] {
            self.files.write(format!("{root}/{file}"), SECRET);
        }
        let sample = format!("a sample from {clone}");
        self.files.write(format!("{root}/input/samples/{clone}.txt"), &sample);

        let history = self.run(clone, "git add -A; git commit -m Work; git log --all --patch");
        assert_contains(&history, &sample);
        assert!(!history.contains(SECRET), "{history}");
    }
}

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn from_every_state_and_folder_the_input_is_kept_and_never_committed() {
    let step = readme::privacy_step();
    let save = format!("echo {SECRET} > {INPUT}");
    let go_to_top = r#"cd "$(git rev-parse --show-toplevel)""#;
    let archive = format!("({go_to_top}; rm -rf .git; git init; git add .; git commit -m Start)");
    for (state, script) in [
        ("a fresh clone", String::new()),
        ("the input saved", save.clone()),
        ("the input staged", format!("{save}; git add --update")),
        ("the example deleted", format!("rm {INPUT}")),
        ("skip-worktree", format!("git update-index --skip-worktree {INPUT}; {save}")),
        ("a copy from an archive", format!("{archive}; {save}")),
        ("the step already taken", format!("{step}{save}")),
    ] {
        for crate_root in [".", "puzzles/rust"] {
            for folder in [".", "src", "input/2021"] {
                println!("from {state}, in {folder} of a crate in {crate_root}");
                Repositories::new(crate_root).assert_step_works(&script, folder);
            }
        }
    }
}
