//! Runs the library's solvers. Answers go to standard output, and all else to standard error.

mod args;
mod console;
pub mod day4;
mod found;
mod input;
mod solver;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::io::{self, BufWriter, ErrorKind, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use aoc_runner::ArcStr;

use self::args::{Command, Options, USAGE};
use self::console::Console;
use self::found::{FOUND, Found};
use self::input::Source;
use self::solver::{Failure, Label, Solver};
pub(crate) use self::table::{Day, days};

/// The exit code. Of several, the highest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Error = 1,
    Usage = 2,
    /// What any Rust program exits with after a panic.
    Panic = 101,
}

/// What ends a run early. A day that fails does not.
enum Stop {
    Usage(String),
    Output(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn main(table: &[Day]) -> ExitCode {
    // Neither stream is locked, because a solver's threads may print too.
    let console = Console {
        out: &mut BufWriter::new(anstream::stdout()),
        err: &mut anstream::stderr(),
        is_terminal: io::stdout().is_terminal(),
    };
    ExitCode::from(run(FOUND, table, lexopt::Parser::from_env(), Path::new(""), console) as u8)
}

fn run(
    found: &Found,
    table: &[Day],
    args: lexopt::Parser,
    root: &Path,
    console: Console<'_>,
) -> Status {
    let mut run = Run { table, root, console, status: Status::Success, total_time: Duration::ZERO };
    match run.command(found, args) {
        Ok(()) => {}
        Err(Stop::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(Stop::Output(error)) => {
            run.console.error(format_args!("cannot print: {error}"));
            run.fail(Status::Error);
        }
        Err(Stop::Usage(message)) => {
            run.console.error(message);
            run.fail(Status::Usage);
        }
    }
    run.status
}

struct Run<'a, 'c> {
    table: &'a [Day],
    /// The folder that holds `input`.
    root: &'a Path,
    console: Console<'c>,
    status: Status,
    total_time: Duration,
}

impl Run<'_, '_> {
    fn command(&mut self, found: &Found, args: lexopt::Parser) -> Result<(), Stop> {
        match args::parse(args).map_err(|error| Stop::Usage(format!("{error}\n\n{USAGE}")))? {
            Command::Help => writeln!(self.console.out, "{}", args::help())?,
            Command::Version => {
                writeln!(self.console.out, "aoc2021 {}", env!("CARGO_PKG_VERSION"))?;
            }
            Command::Run(options) => {
                let solvers = table::solvers(found, self.table).map_err(Stop::Usage)?;
                if options.all {
                    self.all_days(&solvers, &options)?;
                } else {
                    self.one_day(&solvers, &options)?;
                }
            }
        }
        Ok(self.console.out.flush()?)
    }

    fn all_days(&mut self, solvers: &[Solver], options: &Options) -> io::Result<()> {
        let days: BTreeSet<_> = solvers.iter().map(|solver| solver.label.day).collect();
        for day in days {
            match choose(solvers, day, options.part) {
                Ok(chosen) => self.solve(day, &chosen, options)?,
                Err(missing) => self.console.note(missing),
            }
        }
        self.console.tell(format_args!("total time: {:.1?}", self.total_time));
        Ok(())
    }

    fn one_day(&mut self, solvers: &[Solver], options: &Options) -> Result<(), Stop> {
        let highest = solvers.last().map_or(1, |solver| solver.label.day);
        let day = options.day.unwrap_or(highest);
        let chosen = choose(solvers, day, options.part).map_err(|missing| {
            let part = options.part.unwrap_or(1);
            Stop::Usage(format!(
                "{missing}\n\
                 A solver needs `#[aoc(day{day}, part{part})]`, and a `mod` line for its file in \
                 src/lib.rs.\n\
                 A named one must also be listed in `DAYS` in src/main.rs."
            ))
        })?;
        Ok(self.solve(day, &chosen, options)?)
    }

    fn solve(&mut self, day: u8, solvers: &[&Solver], options: &Options) -> io::Result<()> {
        let extras = table::extras(self.table, day);
        let example = extras.map(|extras| extras.example);
        let source = Source::new(options.input.as_deref(), self.root, day).or_example(example);
        let input = match source.read() {
            Ok(text) => ArcStr::from(&text),
            Err(error) => {
                self.console.tell(error.colored_report(&source.to_string()));
                self.fail(Status::Error);
                return Ok(());
            }
        };
        if !self.answer(solvers, &input, &source)? {
            return Ok(());
        }

        if let Some(note) = source.note().or_else(|| (extras?.note)(input.borrow())) {
            self.console.note(note);
        }
        match (options.explain, extras) {
            (Some(detail), Some(extras)) => {
                (extras.explain)(self.console.out, input.borrow(), options.part, detail)?;
            }
            (Some(_), None) => self.console.note(format_args!("day {day} has no explanation")),
            (None, _) => {}
        }
        self.console.out.flush()
    }

    /// Runs every solver, and tells whether any gave an answer.
    fn answer(&mut self, solvers: &[&Solver], input: &ArcStr, source: &Source) -> io::Result<bool> {
        let (mut answered, mut reports) = (false, Vec::new());
        let mark = if matches!(source, Source::Example { .. }) { " (example)" } else { "" };
        for solver in solvers {
            let label = format!("{}{mark}", solver.label);
            match solver.run(input) {
                Ok(answer) => {
                    self.console.answer(&label, &answer)?;
                    self.total_time += answer.generator_time + answer.solver_time;
                    answered = true;
                }
                Err(Failure::Error(error)) => {
                    let report = error.colored_report(&source.to_string());
                    if reports.contains(&report) {
                        self.console.tell(format_args!("{label} failed in the same way."));
                    } else {
                        self.console.tell(format_args!("{report}\n{label} failed."));
                        reports.push(report);
                    }
                    self.fail(Status::Error);
                }
                Err(Failure::Panic) => {
                    self.console.tell(format_args!("{label} panicked."));
                    self.fail(Status::Panic);
                }
            }
        }
        Ok(answered)
    }

    fn fail(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}

/// The solvers of one part of a day, or of both. If there are none, the error says so.
fn choose(solvers: &[Solver], day: u8, part: Option<u8>) -> Result<Vec<&Solver>, String> {
    let is_wanted = |label: Label| label.day == day && part.is_none_or(|part| part == label.part);
    let chosen: Vec<_> = solvers.iter().filter(|solver| is_wanted(solver.label)).collect();
    if chosen.is_empty() {
        let for_part = part.map(|part| format!(" for part {part}")).unwrap_or_default();
        return Err(format!("day {day} has no solver{for_part}"));
    }
    Ok(chosen)
}
