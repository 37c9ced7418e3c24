//! The README shows what the program really prints.

use std::fs;
use std::path::Path;

use crate::{ROOT, day4};

fn text() -> String {
    // Not `include_str!`: the other tests must build without the file.
    fs::read_to_string(Path::new(ROOT).join("README.md")).unwrap()
}

/// The first fenced block in `language` that has `words` in it.
#[track_caller]
pub fn block(language: &str, words: &str) -> String {
    let readme = text();
    let fenced = readme.split("```").skip(1).step_by(2);
    let mut blocks = fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    blocks.find(|block| block.contains(words)).expect(words).to_owned()
}

/// The first code between backticks that begins with `words`.
#[cfg(unix)]
#[track_caller]
pub fn inline_code(words: &str) -> String {
    text().split('`').find(|code| code.starts_with(words)).expect(words).to_owned()
}

/// Leaves out the times, and the answers of any named solvers that a user has listed.
fn steady_lines(printed: impl AsRef<[u8]>) -> String {
    let varies = |line: &str| line.starts_with("  generator: ") || line.matches(" - ").count() > 1;
    let printed = str::from_utf8(printed.as_ref()).unwrap();
    printed.split_inclusive('\n').filter(|line| !varies(line)).collect()
}

#[test]
#[ignore = "needs the README as shipped"]
fn the_console_block_is_real_output() {
    let block = block("console", "--explain");
    let (command, shown) = block.split_once('\n').unwrap();
    let flags = command.strip_prefix("$ cargo run --release -- ").unwrap().split(' ');
    let run = day4().args(flags).current_dir(ROOT).stderr_to_stdout().assert();
    assert_eq!(steady_lines(&run.get_output().stdout), steady_lines(shown));
}

/// A second rename would replace that name wherever else it occurs.
#[test]
#[ignore = "needs the README as shipped"]
fn the_new_name_stands_only_in_the_command_that_renames() {
    let readme = text();
    let (_, replacement) = readme.split_once("s/aoc2021/").unwrap();
    let (name, _) = replacement.split_once('/').unwrap();
    assert_eq!(readme.matches(name).count(), 1);
}
