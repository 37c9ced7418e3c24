//! The program as a process: its streams, pipes and exit codes.
//!
//! A user's rival to our day 4 runs after it, and may print or panic. So the whole output and the
//! exit code of a run that solves are left to the runner's tests, which use made-up days.

use std::fs::File;
use std::io::{self, Write};
use std::process::{self, Stdio};

use aoc2021::YEAR;
use snapbox::IntoData;
use snapbox::cmd::Command;

use crate::{EXAMPLE, PROGRAM, Scratch, assert_contains, day4};

const PART_1: &str = "Day 4 - Part 1 : 4512\n";

fn piped(input: impl AsRef<[u8]>) -> Command {
    day4().args(["-i", "-"]).stdin(input.as_ref().to_vec().into_data().raw())
}

#[track_caller]
fn assert_fails(command: Command, code: i32, message: &str) {
    assert_contains(&command.assert().code(code).stdout_eq("").get_output().stderr, message);
}

fn stdout(command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[track_caller]
fn assert_solves_part_1(command: Command) {
    let printed = stdout(command);
    assert!(printed.starts_with(PART_1) && !printed.contains("Day 4 - Part 2 : "), "{printed}");
}

#[test]
fn the_answer_goes_to_standard_output_and_its_times_to_standard_error() {
    let printed = stdout(piped(EXAMPLE));
    assert!(printed.starts_with(PART_1) && !printed.contains("s, solver: "), "{printed}");
    piped(EXAMPLE).assert().stderr_eq("  generator: [..]s, solver: [..]s\n...\n");
}

#[test]
fn the_version_is_not_left_in_a_buffer() {
    let version = concat!("aoc2021 ", env!("CARGO_PKG_VERSION"), "\n");
    day4().arg("--version").assert().success().stdout_eq(version);
}

#[test]
fn an_answer_is_printed_as_soon_as_it_is_known() {
    let both_streams = piped(EXAMPLE).stderr_to_stdout().assert();
    both_streams.stdout_eq(format!("{PART_1}  generator: [..]s, solver: [..]s\n...\n"));
}

#[test]
fn wrong_usage_exits_with_2() {
    assert_fails(day4().arg("--fast"), 2, "invalid option '--fast'");
}

#[test]
fn the_default_input_is_under_the_current_folder_or_else_it_says_how_to_get_it() {
    let folder = Scratch::new();
    for message in [format!("input/{YEAR}/day4.txt"), format!("cargo aoc input -d 4 -y {YEAR}")] {
        assert_fails(day4().current_dir(folder.path()), 1, &message);
    }
    folder.write(format!("input/{YEAR}/.gitkeep"), "");
    let printed = stdout(day4().current_dir(folder.path()));
    assert!(printed.starts_with("Day 4 - Part 1 (example) : 4512\n"), "{printed}");

    folder.write(format!("input/{YEAR}/day4.txt"), EXAMPLE);
    assert_solves_part_1(day4().arg("-p1").current_dir(folder.path()));
}

#[test]
fn utf16_is_read_from_a_file_or_a_pipe() {
    let text = format!("\u{feff}{EXAMPLE}");
    let folder = Scratch::new();
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
        let path = folder.write("mes données/day 4.txt", &bytes);
        assert_solves_part_1(day4().args(["-p1", "-i"]).arg(path));
        assert_solves_part_1(piped(bytes).arg("-p1"));
    }
}

#[test]
fn what_is_not_text_gets_a_plain_message() {
    assert_fails(day4().args(["-i", "."]), 1, "found a directory");
    let folder = Scratch::new();
    let latin_1 = folder.write("latin-1.txt", b"1,2\n1\xa02");
    for message in ["UTF-8, or in UTF-16 with a byte order mark", "may not be text", "latin-1.txt"]
    {
        assert_fails(day4().arg("-i").arg(&latin_1), 1, message);
    }
}

#[test]
fn a_pipe_that_holds_no_input_reaches_no_solver() {
    // A solver that had run would add a line to say that it failed.
    let place = " --> <stdin>:1:1\n  |\n1 | [..]\n  | ^[..]^\n";
    let cure = "[..]If this input is a file, delete it[..]fetch it again.\n";
    let download = "error: the download failed[..]\n";
    for (text, report) in [
        (String::new(), format!("error: the input is empty\n{cure} --> <stdin>\n")),
        ("Please log in.".to_owned(), format!("{download}[..]credentials[..]\n{cure}{place}")),
        ("404 Not Found".to_owned(), format!("{download}{cure}{place}")),
        (format!("<html>\n{EXAMPLE}"), format!("error: this is a web page[..]\n{cure}{place}")),
    ] {
        piped(text).assert().code(1).stdout_eq("").stderr_eq(report);
    }
}

#[test]
fn the_size_limit_is_exact_and_stops_an_endless_pipe() {
    let folder = Scratch::new();
    // This is not text, so a file within the limit is read but need not be solved.
    let path = folder.write("large.txt", b"\x80");
    for (size, message) in [(256 << 20, "may not be text"), ((256 << 20) + 1, "limit of 256 MiB")] {
        File::options().write(true).open(&path).unwrap().set_len(size).unwrap();
        assert_fails(day4().arg("-i").arg(&path), 1, message);
    }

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
    program.args(["-d", "4", "-i"]).arg(folder.write("in.txt", EXAMPLE));
    let output = program.stdout(closed).output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(!String::from_utf8_lossy(&output.stderr).contains("error"));
}

#[test]
fn colour_only_adds_to_the_text_and_can_be_refused() {
    let stderr = |run: Command| String::from_utf8(run.output().unwrap().stderr).unwrap();
    let run = || day4().args(["-i", "."]);
    let (plain, colored) = (stderr(run()), stderr(run().env("CLICOLOR_FORCE", "1")));
    assert!(colored.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&colored).to_string(), plain);
    assert_eq!(stderr(run().env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")), plain);

    let explain = || piped(EXAMPLE).arg("--explain");
    for run in [explain(), explain().env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")] {
        // In colour, each of these cells would have escape codes around it.
        assert_contains(stdout(run), "\n  [14] [21] [17] <24> [ 4]\n");
    }
}
