//! The product as users meet it. They add days, race our day 4, replace inputs and rewrite the
//! README, so the tests that are not ignored need only our day 4, and look only for its answer.
//!
//! This is a test crate of its own, because only that is told where the built program is.

#![forbid(unsafe_code)]
#![warn(clippy::pedantic)]

// Only on Unix can cargo-aoc be kept away from the user's token.
#[cfg(unix)]
mod cargo_aoc;
mod cli;
#[cfg(unix)]
mod git;
#[cfg(target_os = "linux")]
mod memory;
mod readme;
#[cfg(unix)]
mod shell;

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::cmd::Command;
use snapbox::dir::DirRoot;

const PROGRAM: &str = env!("CARGO_BIN_EXE_aoc2021");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const EXAMPLE: &str = include_str!("../day4/example.txt");

fn day4() -> Command {
    Command::new(PROGRAM).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").args(["-d", "4"])
}

/// A folder that is deleted when dropped.
struct Scratch(DirRoot);

impl Scratch {
    fn new() -> Self {
        Self(DirRoot::mutable_temp().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path().unwrap()
    }

    fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }
}

#[track_caller]
fn assert_contains(text: impl AsRef<[u8]>, expected: &str) {
    let text = String::from_utf8_lossy(text.as_ref());
    assert!(text.contains(expected), "expected {expected:?} in:\n{text}");
}
