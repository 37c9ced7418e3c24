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

const OUR_DAY_4: &str =
    "src/day4.rs src/day4/game.rs src/cli/day4.rs src/tests/main.rs input/samples/day4.txt";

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
        // New files alone cause no conflict.
        "src/day4/added.rs src/tests/added.rs",
    ] {
        for users_files in ["src/day1.rs", "src/day4.rs src/day4/part2.rs"] {
            let folder = Scratch::new();
            let run = |script: &str| shell(folder.path(), folder.path(), script);
            run("git init --quiet; mkdir -p src/day4 src/cli src/tests input/samples");
            run(&release("0.1.0", OUR_DAY_4));
            run("git branch user");
            run(&release("0.2.0", released_files));
            run(&format!("git switch user; rm {OUR_DAY_4}; echo mine | tee {users_files}"));
            run("git add -A; git commit -m Mine; git tag mine");

            // As in a terminal, a command that fails does not stop the next.
            let pull = readme::inline_code("git pull");
            run(&format!("set +e; {pull} . v0.2.0; {}", readme::block("sh", "git restore")));
            run("git commit -a -m Upgrade; cargo metadata --locked --format-version 1");
            let changed = run("git diff --name-only mine HEAD; git status --porcelain");
            assert_eq!(changed, "Cargo.lock\nCargo.toml\nsrc/cli.rs\nsrc/lib.rs\n");
        }
    }
}

/// A script that commits and tags a version of a tiny crate, with a change to each of the `files`.
fn release(version: &str, files: &str) -> String {
    format!(
        r#"printf '[package]\nname = "days"\nversion = "{version}"\n' > Cargo.toml
        echo {version} | tee src/lib.rs src/cli.rs {files}
        cargo update --workspace; git add -A; git commit -m Release; git tag v{version}"#
    )
}
