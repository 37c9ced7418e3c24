//! One solver: its label, and what comes of running it.

use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fmt, iter};

use aoc_runner::{ArcStr, Runner};
use aoc2021::diagnostic::Diagnostic;

/// A function of `Factory`. It runs the generator, and returns the solver ready to run.
pub type Generate = fn(ArcStr) -> Result<Box<dyn Runner>, Box<dyn Error>>;

pub struct Solver {
    day: u8,
    pub part: u8,
    pub name: Option<&'static str>,
    generate: Generate,
}

pub struct Answer {
    pub text: String,
    pub generator_time: Duration,
    pub solver_time: Duration,
}

pub enum Failure {
    Error(Diagnostic),
    /// The panic hook has printed the message.
    Panic,
}

impl Solver {
    /// Reads the label from a path such as `Factory::day6_part1_naive`, if that is `day`'s.
    pub fn new(day: u8, path: &'static str, generate: Generate) -> Option<Self> {
        let function = path.rsplit(':').next()?.trim();
        let rest = function.strip_prefix(&format!("day{day}_part"))?;
        let (part, name) = rest.split_once('_').map_or((rest, None), |(p, name)| (p, Some(name)));
        Some(Self { day, part: part.parse().ok()?, name, generate })
    }

    pub fn run(&self, input: &ArcStr) -> Result<Answer, Failure> {
        let run = || {
            let start = Instant::now();
            let runner = (self.generate)(input.clone())?;
            let generated = Instant::now();
            let answer = runner.try_run()?;
            let (generator_time, solver_time) = (generated - start, generated.elapsed());
            Ok(Answer { text: answer.to_string(), generator_time, solver_time })
        };
        match panic::catch_unwind(AssertUnwindSafe(run)) {
            Ok(result) => result.map_err(|error| Failure::Error(with_causes(error))),
            Err(_) => Err(Failure::Panic),
        }
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Day {} - Part {}", self.day, self.part)?;
        self.name.map_or(Ok(()), |name| write!(f, " - {name}"))
    }
}

fn with_causes(error: Box<dyn Error>) -> Diagnostic {
    let error = match error.downcast() {
        Ok(diagnostic) => return *diagnostic,
        Err(other) => other,
    };
    let chain = iter::successors(Some(&*error), |&error| error.source());
    let mut messages: Vec<_> = chain.map(ToString::to_string).collect();
    // Some errors end in their cause already.
    messages.dedup_by(|cause, effect| effect.ends_with(cause.as_str()));
    Diagnostic::new(messages.join("\ncaused by: "))
}

static PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// A generator runs for each solver, but its panic is worth printing only once.
pub fn hide_repeated_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let message = info.to_string();
        if let Ok(mut seen) = PANICS.lock()
            && !seen.contains(&message)
        {
            seen.push(message);
            print(info);
        }
    }));
}

/// Lets the next day's panics print, even if they come from a helper that the days share.
pub fn forget_panics() {
    if let Ok(mut seen) = PANICS.lock() {
        seen.clear();
    }
}
