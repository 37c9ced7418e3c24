//! How answers, notes and errors look, and which stream gets them.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::solver::Answer;

const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
const NOTE: Style = Style::new().bold();

pub struct Console<'a> {
    pub out: &'a mut dyn Write,
    pub err: &'a mut dyn Write,
    /// Whether `out` is a terminal.
    pub is_terminal: bool,
}

impl Console<'_> {
    pub fn answer(&mut self, label: &str, answer: &Answer) -> io::Result<()> {
        let Answer { text, generator_time, solver_time } = answer;
        // The label would shift the first line of a picture. A pipe gets what cargo-aoc prints.
        let is_picture = text.trim_end().contains('\n') && !text.starts_with('\n');
        let gap = if self.is_terminal && is_picture { '\n' } else { ' ' };
        writeln!(self.out, "{label} :{gap}{text}")?;
        // The next solver may be slow, or print too.
        self.out.flush()?;
        self.tell(format_args!("  generator: {generator_time:.1?}, solver: {solver_time:.1?}"));
        Ok(())
    }

    pub fn error(&mut self, message: impl Display) {
        self.tell(format_args!("{ERROR}error{ERROR:#}: {message}"));
    }

    pub fn note(&mut self, message: impl Display) {
        self.tell(format_args!("{NOTE}note{NOTE:#}: {message}"));
    }

    /// Unlike `eprintln!`, this does not panic when standard error is closed.
    pub fn tell(&mut self, message: impl Display) {
        _ = writeln!(self.err, "{message}");
    }
}
