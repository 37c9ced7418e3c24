//! The program's flags, streams, exit codes and pictures.

use std::fs::File;
use std::io::{self, Write};
use std::process::{self, Stdio};

use snapbox::IntoData;
use snapbox::cmd::{Command, OutputAssert};

use crate::{ANSWERS, EXAMPLE, PROGRAM, Scratch, assert_contains, day4};

fn piped(input: impl AsRef<[u8]>) -> Command {
    day4().args(["-i", "-"]).stdin(input.as_ref().to_vec().into_data().raw())
}

#[track_caller]
fn assert_fails(command: Command, code: i32, message: &str) {
    assert_contains(&command.assert().code(code).stdout_eq("").get_output().stderr, message);
}

fn stdout(run: &OutputAssert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn only_answers_go_to_standard_output() {
    let timings = "  generator: [..]s, solver: [..]s\n".repeat(2);
    let own_input = EXAMPLE.replace(",26,1", "");
    piped(own_input).assert().success().stdout_eq(ANSWERS).stderr_eq(timings);
}

#[test]
fn the_example_gets_a_note_in_any_form() {
    let run = piped(EXAMPLE.replace('\n', "\r\n").replace("  ", " 0")).assert().stdout_eq(ANSWERS);
    assert_contains(&run.get_output().stderr, "note: this is the puzzle's example");
}

#[test]
fn flags_are_spelled_as_in_cargo_aoc() {
    for flags in [&["-p", "2"][..], &["-p2"], &["--day", "day4", "--part=part2", "--input", "-"]] {
        piped(EXAMPLE).args(flags).assert().success().stdout_eq("Day 4 - Part 2 : 1924\n");
    }
}

#[test]
fn help_and_version() {
    assert_contains(stdout(&day4().arg("--help").assert().success()), "--explain=all");
    let version = concat!("aoc2021 ", env!("CARGO_PKG_VERSION"), "\n");
    day4().arg("--version").assert().success().stdout_eq(version);
}

#[test]
fn wrong_usage_exits_with_2() {
    for (flag, message) in [
        ("-d26", "expected a day from 1 to 25, found \"26\""),
        ("-p0", "expected a part from 1 to 2, found \"0\""),
        ("-i", "missing argument"),
        ("--explain=some", "`--explain=all`"),
        ("--fast", "invalid option '--fast'"),
        ("day4.txt", "[-i FILE|-]"),
    ] {
        assert_fails(day4().arg(flag), 2, message);
    }
}

#[test]
fn a_missing_file_says_how_to_get_it() {
    let folder = Scratch::new();
    for message in ["input/2021/day4.txt", "cargo aoc input -d 4 -y 2021"] {
        assert_fails(day4().current_dir(folder.path()), 1, message);
    }
}

#[test]
fn utf16_is_read_from_a_file_or_a_pipe() {
    let text = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    let folder = Scratch::new();
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
        let path = folder.write("mes données/day 4.txt", &bytes);
        day4().arg("-i").arg(path).assert().success().stdout_eq(ANSWERS);
        piped(bytes).assert().success().stdout_eq(ANSWERS);
    }
}

#[test]
fn what_is_not_text_gets_a_plain_message() {
    assert_fails(day4().args(["-i", "."]), 1, "found a directory");
    assert_fails(piped(b"\x1f\x8b\x08\0"), 1, "binary file");
    assert_fails(piped(b"1\0,\x002\0"), 1, "UTF-16 with a byte order mark");
    assert_fails(piped(b"\xff\xfe1\0,"), 1, "starts as UTF-16, but is cut off or damaged");
    assert_fails(piped(b"\xff\xfe\0\xd81\0"), 1, "starts as UTF-16, but is cut off or damaged");
    assert_fails(piped(b"1,2\n1\xa02"), 1, "found the byte 0xa0\n --> <stdin>:2:2");
}

#[test]
fn a_game_without_a_winner_prints_no_answer() {
    assert_fails(piped("1,4\n1 2\n3 4"), 1, "no board wins");
}

#[test]
fn a_large_file_and_an_endless_pipe_are_refused() {
    let folder = Scratch::new();
    let path = folder.path().join("large.txt");
    File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    assert_fails(day4().arg("-i").arg(path), 1, "limit of 256 MiB");

    let mut program = process::Command::new(PROGRAM);
    program.args(["-d", "4", "-i", "-"]).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = program.spawn().unwrap();
    let (mut pipe, chunk) = (child.stdin.take().unwrap(), "1,".repeat(1 << 16));
    while pipe.write_all(chunk.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_contains(output.stderr, "limit of 256 MiB");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Scratch::new();
    let (_, closed) = io::pipe().unwrap();
    let mut program = process::Command::new(PROGRAM);
    program.args(["-d", "4", "--explain", "-i"]).arg(folder.write("in.txt", EXAMPLE));
    let output = program.stdout(closed).output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(!String::from_utf8_lossy(&output.stderr).contains("error"));
}

#[test]
fn explain_tells_of_ties_and_losers_and_stays_aligned() {
    let input = "1,4294967295,7\n\n8 8\n8 8\n\n1 20\n4294967295 7\n\n1 4294967295\n3 3\n\n9 7\n9 1";
    piped(input).args(["-p", "1", "--explain=all"]).assert().success().stdout_eq(
        "\
Day 4 - Part 1 : 115964116965

3 draws and 4 boards of 2×2. 1 board never wins.
(n) marked   [n] completed line   <n> winning draw

Part 1: board 2 wins first, on turn 2, with column 1.
It is tied with 1 other board, and comes first of them in the file.

  [         1]          20
  <4294967295>           7

  unmarked sum × winning draw: 27 × 4294967295 = 115964116965

In winning order:

  board 2  turn 2  column 1  27 × 4294967295 = 115964116965
  board 3  turn 2  row 1      6 × 4294967295 = 25769803770
  board 4  turn 3  column 2  18 ×          7 = 126
  board 1  never wins
",
    );
}

#[test]
fn colour_adds_to_the_picture_and_can_be_refused() {
    let explain = || piped(EXAMPLE).arg("--explain");
    let plain = stdout(&explain().assert());
    let colored = stdout(&explain().env("CLICOLOR_FORCE", "1").assert());
    assert!(colored.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&colored).to_string(), plain);
    assert_eq!(stdout(&explain().env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1").assert()), plain);
}
