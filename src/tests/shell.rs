//! Commands that are kept away from the user's token, settings and repository.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Gives `command` another home, but still the user's Rust.
pub fn isolate(command: &mut Command, home: &Path) {
    for (name, folder) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
        let default = || env::home_dir().unwrap().join(folder);
        command.env(name, env::var_os(name).map_or_else(default, PathBuf::from));
    }
    command.env("HOME", home).env_remove("XDG_CONFIG_HOME");
    command.env_remove("CLICOLOR_FORCE");

    // These would override the project's own settings, which are under test. With `CI` or
    // `TF_BUILD`, Cargo 1.99 and later build nothing incrementally.
    for name in
        ["CARGO_INCREMENTAL", "CARGO_BUILD_INCREMENTAL", "CARGO_TARGET_DIR", "CI", "TF_BUILD"]
    {
        command.env_remove(name);
    }

    // In a Git hook, these would lead to the user's repository.
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("GIT_")) {
        command.env_remove(name);
    }
    for role in ["AUTHOR", "COMMITTER"] {
        command.env(format!("GIT_{role}_NAME"), "test");
        command.env(format!("GIT_{role}_EMAIL"), "test@example.invalid");
    }
}

/// Runs `script` in `folder`, and returns its standard output.
#[track_caller]
pub fn shell(folder: &Path, home: &Path, script: &str) -> String {
    let mut command = Command::new("sh");
    isolate(&mut command, home);
    let output = command.args(["-ec", script]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
