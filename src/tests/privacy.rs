//! After the README's one step, no clone can commit a puzzle input by accident.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{EXAMPLE, ROOT, Scratch, readme};

/// Runs a shell script, with Git kept away from the user's settings and repository.
#[track_caller]
fn shell(folder: &Scratch, script: &str) -> String {
    let mut command = Command::new("sh");
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", folder.path());
    let output = command.args(["-ec", script]).current_dir(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs Git, and the README as shipped"]
fn inputs_stay_out_of_the_remote_in_a_second_clone_too() {
    let folder = Scratch::new();
    folder.write(".gitconfig", "[user]\nname = test\nemail = test@example.invalid");
    folder.write("first/.gitignore", fs::read(Path::new(ROOT).join(".gitignore")).unwrap());
    folder.write("first/input/2021/day4.txt", EXAMPLE);
    shell(&folder, "cd first; git init; git add --force .; git commit -m Start");
    shell(&folder, "git clone --bare first remote");

    let step = readme::blocks("sh").into_iter().find(|block| block.contains("git rm")).unwrap();
    shell(&folder, &format!("cd first; {step}"));
    for clone in ["first", "second"] {
        for file in ["input/2021/day4.txt", "input/2021/day5.txt"] {
            folder.write(format!("{clone}/{file}"), "private");
        }
        folder.write(format!("{clone}/work"), format!("work in the {clone} clone"));
        shell(
            &folder,
            &format!("cd {clone}; git add -A; git commit -m Work; git push ../remote HEAD"),
        );
        shell(&folder, "test -d second || git clone remote second");
    }

    let history = shell(&folder, "git -C remote log --all --patch");
    assert!(history.contains("work in the second clone") && !history.contains("private"));
}
