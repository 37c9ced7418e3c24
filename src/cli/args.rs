//! The flags, which mean what they mean in cargo-aoc.

use std::path::PathBuf;

use aoc2021::YEAR;
use lexopt::Error::UnexpectedOption;
use lexopt::prelude::*;

const LAST_DAY: u8 = 25;

pub const USAGE: &str = "\
Usage: aoc2021 [-d DAY] [-p PART] [-i FILE|-] [--explain[=all]]
       aoc2021 --all [-p PART] [--explain[=all]]";

pub fn help() -> String {
    format!(
        "\
{USAGE}

Options:
  -d, --day DAY      The day to run [default: the highest]
  -p, --part PART    Run only part 1 or part 2
  -i, --input FILE   The input, or - for standard input [default: input/{YEAR}/dayN.txt]
      --all          Run every day, and add up the times
      --explain      Show how the answers come about, if the day can
      --explain=all  Explain in full
  -h, --help         Print this help
  -V, --version      Print the version"
    )
}

pub enum Command {
    Run(Options),
    Help,
    Version,
}

#[derive(Default)]
pub struct Options {
    pub all: bool,
    pub day: Option<u8>,
    pub part: Option<u8>,
    pub input: Option<PathBuf>,
    pub explain: Option<Detail>,
}

/// How much `--explain` tells.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Answers,
    All,
}

pub fn parse(mut parser: lexopt::Parser) -> Result<Command, lexopt::Error> {
    let mut options = Options::default();
    while let Some(arg) = parser.next()? {
        match arg {
            Short('d') | Long("day") => options.day = Some(number(&mut parser, "day", LAST_DAY)?),
            Short('p') | Long("part") => options.part = Some(number(&mut parser, "part", 2)?),
            Short('i') | Long("input") => options.input = Some(parser.value()?.into()),
            Long("explain") => options.explain = Some(detail(&mut parser)?),
            Long("all") => options.all = true,
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            // lexopt escapes values, but not the names of flags.
            Short(flag) => return Err(UnexpectedOption(format!("-{}", flag.escape_debug()))),
            Long(flag) => return Err(UnexpectedOption(format!("--{}", flag.escape_debug()))),
            Value(_) => return Err(arg.unexpected()),
        }
    }
    if options.all && (options.day.is_some() || options.input.is_some()) {
        return Err("`--all` runs every day on its own input, so it takes no `-d` or `-i`".into());
    }
    Ok(Command::Run(options))
}

fn detail(parser: &mut lexopt::Parser) -> Result<Detail, lexopt::Error> {
    match parser.optional_value() {
        None => Ok(Detail::Answers),
        Some(value) if value == "all" => Ok(Detail::All),
        Some(value) => {
            let value = value.string()?;
            Err(format!("expected `--explain` or `--explain=all`, found the value {value:?}")
                .into())
        }
    }
}

/// Takes `4` or `day4`, as cargo-aoc does.
fn number(parser: &mut lexopt::Parser, name: &str, max: u8) -> Result<u8, lexopt::Error> {
    let value = parser.value()?.string()?;
    let number = value.strip_prefix(name).unwrap_or(&value).parse().ok();
    number
        .filter(|number| (1..=max).contains(number))
        .ok_or_else(|| format!("expected a {name} from 1 to {max}, found {value:?}").into())
}
