//! Runs a day: answers go to standard output, and all else to standard error.

mod args;
mod explain;
mod input;

use std::borrow::Borrow;
use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;
use std::time::Instant;

use anstyle::{AnsiColor, Style};
use aoc_runner::{ArcStr, Runner};
use aoc2021::day4;
use aoc2021::diagnostic::Diagnostic;

use self::args::{Command, HELP, Options, USAGE};
use self::input::Source;

const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
const NOTE: Style = Style::new().bold();

/// Runs the day's generator, and returns its solver ready to run.
type Part = fn(ArcStr) -> Result<Box<dyn Runner>, Box<dyn Error>>;

pub struct Day {
    number: u8,
    parts: &'static [Part],
}

impl Day {
    pub const fn new(number: u8, parts: &'static [Part]) -> Self {
        Self { number, parts }
    }
}

enum Failure {
    Usage(String),
    /// A finished report.
    Input(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn main(days: &[Day]) -> ExitCode {
    let mut out = BufWriter::new(anstream::stdout().lock());
    let result = match args::parse() {
        Ok(Command::Help) => writeln!(out, "{USAGE}\n\n{HELP}").map_err(Failure::Output),
        Ok(Command::Version) => {
            writeln!(out, "aoc2021 {}", env!("CARGO_PKG_VERSION")).map_err(Failure::Output)
        }
        Ok(Command::Run(options)) => run(days, &options, &mut out),
        Err(error) => Err(Failure::Usage(format!("{error}\n\n{USAGE}"))),
    };
    let (report, code) = match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => (format!("{ERROR}error{ERROR:#}: cannot print: {error}"), 1),
        Err(Failure::Input(report)) => (report, 1),
        Err(Failure::Usage(message)) => (format!("{ERROR}error{ERROR:#}: {message}"), 2),
    };
    tell(report);
    ExitCode::from(code)
}

fn run(days: &[Day], options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let day = options.day.or(days.iter().map(|day| day.number).max()).unwrap_or(1);
    let parts = find_parts(days, day, options.part)?;
    let source = Source::new(options.input.as_deref(), day);
    let bad_input = |error: Box<dyn Error>| {
        let error =
            error.downcast().map_or_else(|other| Diagnostic::new(other.to_string()), |own| *own);
        Failure::Input(error.colored_report(&source.to_string()))
    };
    let input = ArcStr::from(&source.read(day).map_err(|error| bad_input(error.into()))?);
    let text: &str = input.borrow();

    for (number, generate) in parts {
        let start = Instant::now();
        let solver = generate(input.clone()).map_err(bad_input)?;
        let generator_time = start.elapsed();
        let answer = solver.try_run().map_err(bad_input)?;
        let solver_time = start.elapsed().saturating_sub(generator_time);
        writeln!(out, "Day {day} - Part {number} : {answer}")?;
        // The next part may be slow, or still a `todo!()`.
        out.flush()?;
        tell(format_args!("  generator: {generator_time:.1?}, solver: {solver_time:.1?}"));
    }

    if day == 4 && is_day4_example(text) {
        note("this is the puzzle's example, not your input: pass yours with `-i FILE`");
    }
    match options.explain {
        Some(detail) if day == 4 => {
            let game = day4::parse(text).map_err(|error| bad_input(error.into()))?;
            explain::game(out, &game, options.part, detail)?;
        }
        Some(_) => note(format_args!("day {day} has no explanation")),
        None => {}
    }
    Ok(())
}

/// The parts to run, each with its number.
fn find_parts(days: &[Day], day: u8, part: Option<u8>) -> Result<Vec<(u8, Part)>, Failure> {
    let line = |parts: &str| format!("    Day::new({day}, &[{parts}]),");
    let one = format!("Factory::day{day}_part1");
    let (both, one) = (line(&format!("{one}, Factory::day{day}_part2")), line(&one));
    let Some(listed) = days.iter().find(|listed| listed.number == day) else {
        return Err(Failure::Usage(format!(
            "day {day} is not listed. Once src/day{day}.rs is written, add this to DAYS in \
             src/main.rs:\n\n{both}\n\nor, while it has only part 1:\n\n{one}"
        )));
    };
    let parts = (1..).zip(listed.parts.iter().copied());
    let parts: Vec<_> = parts.filter(|&(number, _)| part.is_none_or(|p| p == number)).collect();
    if parts.is_empty() {
        return Err(Failure::Usage(format!(
            "day {day} is listed without part {}. With both parts, its line in src/main.rs is:\
             \n\n{both}",
            part.unwrap_or(1)
        )));
    }
    Ok(parts)
}

fn is_day4_example(text: &str) -> bool {
    fn numbers(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty())
    }
    let value = |number: &str| number.parse::<u32>().ok();
    numbers(text).map(value).eq(numbers(include_str!("day4/example.txt")).map(value))
}

fn note(message: impl Display) {
    tell(format_args!("{NOTE}note{NOTE:#}: {message}"));
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(message: impl Display) {
    _ = writeln!(anstream::stderr(), "{message}");
}
