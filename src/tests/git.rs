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
    let tracked = shell(folder.path(), folder.path(), script);
    assert_eq!(tracked.lines().collect::<Vec<_>>(), shared);
}

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn an_upgrade_keeps_our_day_4_removed_and_the_users_own_whole() {
    const OURS: &str = "src/day4.rs src/day4/game.rs src/cli/day4.rs src/tests/main.rs";
    let two_releases = format!(
        "git init --quiet; mkdir -p src/day4 src/cli src/tests
         echo old | tee Cargo.lock src/cli.rs {OURS}
         git add -A; git commit -m Old; git branch user
         echo new | tee Cargo.lock src/cli.rs src/day4/added.rs {OURS}
         git add -A; git commit -m New; git branch release"
    );
    for users_files in ["Cargo.lock", "Cargo.lock src/day4.rs src/day4/part2.rs"] {
        let folder = Scratch::new();
        let run = |script: &str| shell(folder.path(), folder.path(), script);
        run(&two_releases);
        run(&format!("git switch user; rm {OURS}; echo mine | tee {users_files}"));
        run("git add -A; git commit -m Mine; ! git pull --no-rebase . release");

        run(&readme::block("sh", "git restore"));
        assert_eq!(run("git status --porcelain"), "M  src/cli.rs\n");
    }
}
