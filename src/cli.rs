//! Runs the days that it is given. Answers go to standard output, and all else to standard error.

mod args;
mod console;
pub mod day4;
mod input;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod unlisted;

use std::borrow::Borrow;
use std::io::{self, BufWriter, ErrorKind, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use aoc_runner::ArcStr;

use self::args::{Command, HELP, Options, USAGE};
use self::console::Console;
use self::input::Source;
use self::solver::{Failure, Solver};
use self::table::LAST_DAY;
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

pub fn main(days: &[Day]) -> ExitCode {
    solver::hide_repeated_panics();
    // Neither stream is locked, because a solver's threads may print too.
    let console = Console {
        out: &mut BufWriter::new(anstream::stdout()),
        err: &mut anstream::stderr(),
        is_terminal: io::stdout().is_terminal(),
    };
    ExitCode::from(run(days, lexopt::Parser::from_env(), Path::new(""), console) as u8)
}

fn run(days: &[Day], args: lexopt::Parser, root: &Path, console: Console<'_>) -> Status {
    let mut run = Run { root, console, status: Status::Success, total_time: Duration::ZERO };
    match run.command(days, args) {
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
    /// The folder that holds `input` and `src`.
    root: &'a Path,
    console: Console<'c>,
    status: Status,
    total_time: Duration,
}

impl Run<'_, '_> {
    fn command(&mut self, days: &[Day], args: lexopt::Parser) -> Result<(), Stop> {
        match args::parse(args).map_err(|error| Stop::Usage(format!("{error}\n\n{USAGE}")))? {
            Command::Help => writeln!(self.console.out, "{USAGE}\n\n{HELP}")?,
            Command::Version => {
                writeln!(self.console.out, "aoc2021 {}", env!("CARGO_PKG_VERSION"))?;
            }
            Command::Run(options) => {
                let days = table::check(days).map_err(Stop::Usage)?;
                for flag in &options.repeated {
                    self.console.note(format_args!("{flag} is repeated, and the last one counts"));
                }
                if options.all {
                    self.all_days(&days, &options)?;
                } else {
                    self.one_day(&days, &options)?;
                }
            }
        }
        Ok(self.console.out.flush()?)
    }

    fn all_days(&mut self, days: &[&Day], options: &Options) -> io::Result<()> {
        self.note_unlisted(days, 1..=LAST_DAY);
        for day in days {
            if day.solvers(options.part).is_empty() {
                let (day, part) = (day.number, options.part.unwrap_or(1));
                self.console.note(format_args!("day {day} is listed without part {part}"));
            } else {
                self.solve(day, options)?;
            }
        }
        self.console.tell(format_args!("total time: {:.1?}", self.total_time));
        Ok(())
    }

    fn one_day(&mut self, days: &[&Day], options: &Options) -> Result<(), Stop> {
        let number = options.day.or(days.last().map(|day| day.number)).unwrap_or(1);
        let Some(day) = days.iter().find(|day| day.number == number) else {
            return Err(Stop::Usage(unlisted::day(self.root, number)));
        };
        if day.solvers(options.part).is_empty() {
            return Err(Stop::Usage(unlisted::part(self.root, number, options.part.unwrap_or(1))));
        }
        self.note_unlisted(days, options.day.map_or(1..=LAST_DAY, |day| day..=day));
        Ok(self.solve(day, options)?)
    }

    fn note_unlisted(&mut self, days: &[&Day], numbers: impl Iterator<Item = u8>) {
        for note in numbers.filter_map(|number| unlisted::find(self.root, days, number)) {
            self.console.note(note);
        }
    }

    fn solve(&mut self, day: &Day, options: &Options) -> io::Result<()> {
        let source = Source::new(options.input.as_deref(), self.root, day.number);
        let input = match source.read() {
            Ok(text) => ArcStr::from(&text),
            Err(error) => {
                self.console.tell(error.colored_report(&source.to_string()));
                self.fail(Status::Error);
                return Ok(());
            }
        };
        if !self.answer(&day.solvers(options.part), &input, &source)? {
            return Ok(());
        }

        let extras = day.extras.as_ref();
        if let Some(note) = extras.and_then(|extras| (extras.note)(input.borrow())) {
            self.console.note(note);
        }
        match (options.explain, extras) {
            (Some(detail), Some(extras)) => {
                (extras.explain)(self.console.out, input.borrow(), options.part, detail)?;
            }
            (Some(_), None) => {
                self.console.note(format_args!("day {} has no explanation", day.number));
            }
            (None, _) => {}
        }
        self.console.out.flush()
    }

    /// Runs every solver, and tells whether any gave an answer.
    fn answer(&mut self, solvers: &[Solver], input: &ArcStr, source: &Source) -> io::Result<bool> {
        solver::forget_panics();
        let (mut answered, mut reports) = (false, Vec::new());
        for solver in solvers {
            match solver.run(input) {
                Ok(answer) => {
                    self.console.answer(solver, &answer)?;
                    self.total_time += answer.generator_time + answer.solver_time;
                    answered = true;
                }
                Err(Failure::Error(error)) => {
                    let report = error.colored_report(&source.to_string());
                    if reports.contains(&report) {
                        self.console.tell(format_args!("{solver} failed in the same way."));
                    } else {
                        self.console.tell(format_args!("{report}\n{solver} failed."));
                        reports.push(report);
                    }
                    self.fail(Status::Error);
                }
                Err(Failure::Panic) => {
                    self.console.tell(format_args!("{solver} panicked."));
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
