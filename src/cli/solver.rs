//! One solver: its label, and what comes of running it.

use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};
use std::{fmt, iter};

use aoc_runner::{ArcStr, Runner};
use aoc2021::diagnostic::Diagnostic;

/// A function of `Factory`. It runs the generator, and returns the solver ready to run.
pub type Generate = fn(ArcStr) -> Generated;
pub type Generated = Result<Box<dyn Runner>, Box<dyn Error>>;

pub struct Solver {
    pub label: Label,
    generate: Generate,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub day: u8,
    pub part: u8,
    name: Option<&'static str>,
}

pub struct Answer {
    pub text: String,
    pub generator_time: Duration,
    pub solver_time: Duration,
}

pub enum Failure {
    Error(Diagnostic),
    /// The panic has printed its own message.
    Panic,
}

impl Solver {
    /// Reads the label from a path such as `Factory::day6_part1_naive`.
    pub fn new(path: &'static str, generate: Generate) -> Option<Self> {
        let function = path.rsplit(':').next()?.trim();
        let mut words = function.splitn(3, '_');
        let day = words.next()?.strip_prefix("day")?.parse().ok()?;
        let part = words.next()?.strip_prefix("part")?.parse().ok()?;
        Some(Self { label: Label { day, part, name: words.next() }, generate })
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

impl fmt::Display for Label {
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
