//! Peak memory follows the size of the file, whatever is in it: at most 16 MiB plus 3 times that
//! size in the site's layout, and plus 8 times in any other.
//!
//! The whole program is measured, so a solver that a user has listed for day 4 counts too.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::{EXAMPLE, PROGRAM, Scratch, assert_contains};

const SITE_FACTOR: usize = 3;
const OTHER_FACTOR: usize = 8;
const ALLOWANCE: usize = 16 << 20;
const HUNDRED_MB: usize = 100_000_000;

/// Runs with the flags that need the most memory, and expects `expected` in an answer or an error.
#[track_caller]
fn assert_within(factor: usize, input: &str, expected: &str) {
    let folder = Scratch::new();
    let stdout = folder.path().join("stdout");
    let mut program = Command::new(PROGRAM);
    program.args(["-d", "4", "--explain=all", "-i"]).arg(folder.write("in.txt", input));
    program.stdout(File::create(&stdout).unwrap()).stderr(Stdio::piped());
    let child = program.spawn().unwrap();

    // The kernel keeps the peak, but shows it only while the process lives.
    let mut peak = 0;
    while let Some(so_far) = peak_memory(child.id()) {
        peak = so_far;
        thread::sleep(Duration::from_micros(200));
    }
    let output = child.wait_with_output().unwrap();

    println!("{} bytes of input, {peak} of memory", input.len());
    assert!((input.len()..=factor * input.len() + ALLOWANCE).contains(&peak));
    assert!(output.stderr.len() < 2000);
    let printed = if output.status.success() { fs::read(stdout).unwrap() } else { output.stderr };
    assert_contains(&printed[..printed.len().min(2000)], expected);
}

fn peak_memory(process: u32) -> Option<usize> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<usize>().ok()? * 1024)
}

fn large_site_game() -> String {
    let (draws, boards) = EXAMPLE.split_inclusive('\n').partition::<String, _>(|l| l.contains(','));
    draws + &boards.repeat(HUNDRED_MB / boards.len())
}

#[test]
#[ignore = "large input"]
fn the_sites_layout() {
    assert_within(SITE_FACTOR, &large_site_game(), "Part 2 : 1924");
}

#[test]
#[ignore = "large input"]
fn a_fault_in_the_last_line() {
    let mut input = large_site_game();
    input.replace_range(input.len() - 2.., "x");
    assert_within(OTHER_FACTOR, &input, &format!("in.txt:{}:14", input.lines().count()));
}

#[test]
#[ignore = "large input"]
fn a_million_distinct_draws() {
    for first in [0, u32::MAX - 999_999] {
        let last = first + 999_999;
        let draws: Vec<_> = (first..=last).map(|draw| draw.to_string()).collect();
        let input = format!("{}\n{first} {last}\n{last} {last}", draws.join(","));
        assert_within(OTHER_FACTOR, &input, "on turn 1000000");
    }
}

#[test]
#[ignore = "large input"]
fn fifty_million_repeated_draws() {
    for gap in [",", " "] {
        let input = format!("{}\n1 1\n2 2", format!("1{gap}").repeat(HUNDRED_MB / 2));
        assert_within(OTHER_FACTOR, &input, "Part 2 : 4");
    }
}

#[test]
#[ignore = "large input"]
fn one_huge_board() {
    let input = format!("2,3\n{}", format!("2{}\n", " 1".repeat(1999)).repeat(2000));
    assert_within(OTHER_FACTOR, &input, &format!("Part 1 : {}", 1999 * 2000 * 2));
}

#[test]
#[ignore = "large input"]
fn millions_of_tiny_boards() {
    // With one million, the allowance can hide a cost per board that is too high.
    for (boards, tied) in [(1_000_000, "999999"), (4_000_000, "3999999")] {
        let input = format!("1,2\n{}", "1 2\n3 4\n".repeat(boards));
        assert_within(OTHER_FACTOR, &input, &format!("tied with {tied} other boards"));
    }
}

#[test]
#[ignore = "large input"]
fn one_endless_line() {
    let line = |piece: &str| piece.repeat(HUNDRED_MB / piece.len());
    assert_within(OTHER_FACTOR, &line("x"), "expected comma-separated draws");
    assert_within(OTHER_FACTOR, &line("1,"), "there are no boards");
    assert_within(OTHER_FACTOR, &format!("1,2\n{}", line("1 ")), "found 1 twice");
    assert_within(OTHER_FACTOR, &format!("1,2\n{}", line("9")), "expected a number");
}
