//! Git keeps the user's inputs private, and their files whole through an upgrade.

use std::fs;
use std::path::Path;

use crate::shell::shell;
use crate::{ROOT, Scratch, readme};

#[test]
#[ignore = "needs Git"]
fn inputs_are_ignored_but_samples_and_the_years_folders_are_not() {
    let folder = Scratch::new();
    folder.write(".gitignore", fs::read(Path::new(ROOT).join(".gitignore")).unwrap());
    let private = ["input/2021/day4.txt", "input/2021/other.txt", "input/2022/day1.txt", "input/x"];
    let shared = ["input/2021/.gitkeep", "input/2022/.gitkeep", "input/samples/day4.txt"];
    for path in private.iter().chain(&shared) {
        folder.write(path, "");
    }

    let script = "git init --quiet; git add -A; git ls-files input";
    let tracked = run_in(&folder, script);
    assert_eq!(tracked.lines().collect::<Vec<_>>(), shared);
}

const OUR_DAY_4: &str =
    "src/day4.rs src/day4/game.rs src/cli/day4.rs src/tests/main.rs input/samples/day4.txt";
const OWN_DAY_4: &str = "src/day4.rs src/day4/part2.rs";

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn an_upgrade_keeps_our_day_4_removed_and_the_users_own_whole() {
    for released_files in [
        OUR_DAY_4,
        "src/cli.rs",
        "src/day4.rs",
        "src/tests/main.rs",
        "input/samples/day4.txt",
        "src/day4.rs src/day4/added.rs",
        "src/day4/added.rs src/tests/added.rs",
    ] {
        for users_files in ["src/day1.rs", OWN_DAY_4] {
            let user = User::new(released_files, users_files);
            user.pull();
            user.finish_the_upgrade();

            user.run("cargo metadata --locked --format-version 1");
            let changed = user.run("git diff --name-only mine HEAD; git status --porcelain");
            assert_eq!(changed, "Cargo.lock\nCargo.toml\nsrc/cli.rs\nsrc/lib.rs\n");
        }
    }
}

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn work_that_is_not_committed_survives_an_upgrade() {
    // Git refuses a pull over a file that the release changes, or while anything is staged.
    for (users_files, path, is_staged, is_pulled) in [
        (OWN_DAY_4, "src/day4.rs", false, false),
        (OWN_DAY_4, "src/day4.rs", true, false),
        (OWN_DAY_4, "src/day4/part2.rs", false, true),
        (OWN_DAY_4, "src/day4/part2.rs", true, false),
        (OWN_DAY_4, "src/day4/untracked.rs", false, true),
        ("src/day1.rs", "src/day4.rs", false, false),
        ("src/day1.rs", "src/day4.rs", true, false),
    ] {
        let user = User::new(OUR_DAY_4, users_files);
        user.folder.write(path, "work");
        if is_staged {
            user.run(&format!("git add {path}"));
        }
        user.pull();
        user.finish_the_upgrade();

        assert_eq!(user.run(&format!("cat {path}")), "work", "{path}");
        assert_eq!(user.has_merged(), is_pulled, "{path}");
    }
}

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn an_upgrade_commits_no_open_conflict() {
    let user = User::new(OUR_DAY_4, "src/cli.rs");
    user.pull();
    user.finish_the_upgrade();

    assert!(!user.has_merged());
    assert_eq!(user.run("git diff --name-only --diff-filter=U"), "src/cli.rs\n");
}

/// Has a tiny crate at 0.1.0, with files of their own in place of our day 4. Their `origin` is a
/// fork, which never gets the project's 0.2.0.
struct User {
    folder: Scratch,
    fork: Scratch,
    project: Scratch,
}

impl User {
    fn new(released_files: &str, users_files: &str) -> Self {
        let user = Self { folder: Scratch::new(), fork: Scratch::new(), project: Scratch::new() };
        run_in(&user.project, "git init; mkdir -p src/day4 src/cli src/tests input/samples");
        run_in(&user.project, &release("0.1.0", OUR_DAY_4));
        run_in(&user.fork, &format!("git clone --bare {} .", url(&user.project)));
        run_in(&user.project, &release("0.2.0", released_files));

        user.run(&format!("git clone {} .", url(&user.fork)));
        user.run(&format!("rm {OUR_DAY_4}; echo mine | tee {users_files}"));
        // A renamed crate or another dependency can put the lock file in conflict.
        user.run("echo '# mine' >> Cargo.lock; git add -A; git commit -m Mine; git tag mine");
        user.run("git push");
        user
    }

    #[track_caller]
    fn run(&self, script: &str) -> String {
        run_in(&self.folder, script)
    }

    /// As in a terminal, a command that fails does not stop the next.
    fn attempt(&self, command: &str) {
        self.run(&format!("{command} || true"));
    }

    fn pull(&self) {
        self.attempt(&readme::inline_code("git pull").replace("URL", &url(&self.project)));
    }

    /// Takes every step, whether or not it is needed.
    fn finish_the_upgrade(&self) {
        self.run(&readme::block("sh", "git status"));
        for path in ["Cargo.lock", "src/day4.rs", "src/day4/part2.rs"] {
            self.attempt(&readme::inline_code("git checkout-index").replace("FILE", path));
        }
        for path in ["src/day4/added.rs", "src/tests/added.rs"] {
            self.attempt(&readme::inline_code("git rm -f").replace("FILE", path));
        }
        self.run(&readme::inline_code("cargo update"));
        for path in ["Cargo.lock", "src/day4.rs"] {
            self.attempt(&format!("git add {path}"));
        }
        self.attempt(&format!("{} -m Upgrade", readme::inline_code("git commit")));
    }

    fn has_merged(&self) -> bool {
        self.run("git log --format=%s").lines().any(|subject| subject == "0.2.0")
    }
}

#[track_caller]
fn run_in(folder: &Scratch, script: &str) -> String {
    shell(folder.path(), folder.path(), script)
}

/// Quoted for the shell.
fn url(repository: &Scratch) -> String {
    format!("'{}'", repository.path().display())
}

/// A script that commits a version of a tiny crate, with a change to each of the `files`.
fn release(version: &str, files: &str) -> String {
    format!(
        r#"printf '[package]\nname = "days"\nversion = "{version}"\n' > Cargo.toml
        echo {version} | tee src/lib.rs src/cli.rs {files}
        cargo update --workspace; git add -A; git commit -m {version}"#
    )
}
