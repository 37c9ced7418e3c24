//! What Git takes from the `input` folder.

use std::fs;
use std::path::Path;

use crate::shell::shell;
use crate::{ROOT, Scratch};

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
