//! After the README's one step, no clone can commit a puzzle input by accident, and each still has
//! the folder for it.

use std::fs;
use std::path::Path;

use crate::shell::shell;
use crate::{EXAMPLE, ROOT, Scratch, assert_contains, readme};

const INPUT: &str = "input/2021/day4.txt";
const SECRET: &str = "a real input";
/// Other projects' files in the same repository, which the step must leave alone.
const NEIGHBOURS: [&str; 2] = ["go/test_input/2021/day4.txt", "python/input/2021/day4.txt"];
const NO_SUCH_FILE: &str = "did not match any files";

/// Our repository in `ours`, and the user's clone of it in `mine`.
struct Repositories {
    files: Scratch,
    /// Where the crate lies in each repository.
    crate_root: &'static str,
}

impl Repositories {
    /// With the crate at the top, then in a folder. `script` prepares the user's copy of it.
    fn in_both_layouts(script: &str) -> impl Iterator<Item = Self> + use<'_> {
        [".", "rust"].into_iter().map(move |crate_root| {
            println!("with the crate in `{crate_root}`, after `{script}`");
            let repositories = Self::new(crate_root);
            repositories.run_in_crate(".", script);
            repositories
        })
    }

    fn new(crate_root: &'static str) -> Self {
        let files = Scratch::new();
        for file in [".gitignore", "input/2021/.gitkeep", "src/lib.rs"] {
            let contents = fs::read(Path::new(ROOT).join(file)).unwrap();
            files.write(format!("ours/{crate_root}/{file}"), contents);
        }
        files.write(format!("ours/{crate_root}/{INPUT}"), EXAMPLE);
        for neighbour in NEIGHBOURS {
            files.write(format!("ours/{neighbour}"), EXAMPLE);
        }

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

    #[track_caller]
    fn run_in_crate(&self, folder: &str, script: &str) -> String {
        self.run(&format!("mine/{}/{folder}", self.crate_root), script)
    }

    fn input_on_disk(&self) -> Option<String> {
        fs::read_to_string(self.files.path().join("mine").join(self.crate_root).join(INPUT)).ok()
    }

    /// The step's first command fails with `message`, and changes neither the index nor the file.
    #[track_caller]
    fn assert_step_is_refused(&self, folder: &str, message: &str) {
        let state = || (self.run("mine", "git ls-files --stage -t"), self.input_on_disk());
        let before = state();
        let step = readme::privacy_step();
        let command = step.lines().next().unwrap();
        assert_contains(self.run_in_crate(folder, &format!("! LC_ALL=C {command} 2>&1")), message);
        assert_eq!(state(), before);
    }

    /// In the user's clone, and in a clone of that.
    #[track_caller]
    fn assert_only_inputs_are_untracked(&self) {
        self.run(".", "git clone mine second");
        for clone in ["mine", "second"] {
            let tracked = self.run(clone, "git ls-files");
            for neighbour in NEIGHBOURS {
                assert_contains(&tracked, neighbour);
            }
            self.assert_inputs_stay_private(clone);
        }
    }

    /// Saves inputs and a sample, and commits all that Git will take.
    #[track_caller]
    fn assert_inputs_stay_private(&self, clone: &str) {
        let root = format!("{clone}/{}", self.crate_root);
        self.run(&root, &save_input());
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

fn save_input() -> String {
    format!("echo {SECRET} > {INPUT}")
}

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn the_step_untracks_only_the_example_and_keeps_the_file() {
    let (save, delete) = (save_input(), format!("rm {INPUT}"));
    let stage = format!("{save}; git add --update");
    for script in ["", &save, &stage, &delete] {
        for repositories in Repositories::in_both_layouts(script) {
            let before = repositories.input_on_disk();
            repositories.run_in_crate(".", &readme::privacy_step());
            assert_eq!(repositories.input_on_disk(), before);
            repositories.assert_only_inputs_are_untracked();
        }
    }
}

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn if_git_finds_no_such_file_at_the_root_nothing_is_left_to_do() {
    let go_to_top = r#"cd "$(git rev-parse --show-toplevel)""#;
    let archive = format!("({go_to_top}; rm -rf .git; git init; git add .; git commit -m Start)");
    for untrack in [archive, readme::privacy_step()] {
        for repositories in Repositories::in_both_layouts(&format!("{untrack}\n{}", save_input())) {
            repositories.assert_step_is_refused(".", NO_SUCH_FILE);
            repositories.assert_only_inputs_are_untracked();
        }
    }
}

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn a_file_marked_skip_worktree_gets_a_hint() {
    let script = format!("git update-index --skip-worktree {INPUT}; {}", save_input());
    for repositories in Repositories::in_both_layouts(&script) {
        repositories.assert_step_is_refused(".", "--sparse");
    }
}

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn in_a_subfolder_the_step_fails() {
    for repositories in Repositories::in_both_layouts(&save_input()) {
        for folder in ["src", "input/2021"] {
            repositories.assert_step_is_refused(folder, NO_SUCH_FILE);
        }
    }
}
