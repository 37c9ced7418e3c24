//! After the README's one step, no clone can commit a puzzle input by accident, and each still has
//! the folder for it.

use std::fs;
use std::path::Path;

use crate::shell::shell;
use crate::{EXAMPLE, ROOT, Scratch, readme};

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn inputs_stay_out_of_the_remote_in_a_second_clone_too() {
    let folder = Scratch::new();
    let run = |script: &str| shell(folder.path(), folder.path(), script);
    for file in [".gitignore", "input/2021/.gitkeep"] {
        folder.write(format!("first/{file}"), fs::read(Path::new(ROOT).join(file)).unwrap());
    }
    folder.write("first/input/2021/day4.txt", EXAMPLE);
    run("cd first; git init; git add .; git add --force input/2021/day4.txt; git commit -m Start");
    run("git clone --bare first remote");

    let step = readme::block("sh", "git rm input");
    run(&format!("cd first; {step}"));
    for clone in ["first", "second"] {
        run(&format!("echo private > {clone}/input/2021/day4.txt"));
        for file in ["input/2021/day5.txt", "input/2022/day1.txt", "input/day1.txt"] {
            folder.write(format!("{clone}/{file}"), "private");
        }
        folder.write(
            format!("{clone}/input/samples/{clone}.txt"),
            format!("a sample from the {clone} clone"),
        );
        run(&format!("cd {clone}; git add -A; git commit -m Work; git push ../remote HEAD"));
        run("test -d second || git clone remote second");
    }

    let history = run("git -C remote log --all --patch");
    assert!(history.contains("a sample from the second clone") && !history.contains("private"));
}
