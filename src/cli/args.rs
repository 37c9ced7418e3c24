//! The flags, which mean what they mean in cargo-aoc.

use std::path::PathBuf;

use lexopt::prelude::*;

use super::explain::Detail;

pub const USAGE: &str = "Usage: aoc2021 [-d DAY] [-p PART] [-i FILE|-] [--explain[=all]]";
pub const HELP: &str = "\
Options:
  -d, --day DAY      The day to run [default: the latest]
  -p, --part PART    Run only part 1 or part 2
  -i, --input FILE   The input, or - for standard input [default: input/2021/dayN.txt]
      --explain      Draw each part's winning board (day 4)
      --explain=all  Also list every board in winning order
  -h, --help         Print this help
  -V, --version      Print the version";

pub enum Command {
    Run(Options),
    Help,
    Version,
}

#[derive(Default)]
pub struct Options {
    pub day: Option<u8>,
    pub part: Option<u8>,
    pub input: Option<PathBuf>,
    pub explain: Option<Detail>,
}

pub fn parse() -> Result<Command, lexopt::Error> {
    let mut options = Options::default();
    let mut parser = lexopt::Parser::from_env();
    while let Some(arg) = parser.next()? {
        match arg {
            Short('d') | Long("day") => options.day = Some(number(&mut parser, "day", 25)?),
            Short('p') | Long("part") => options.part = Some(number(&mut parser, "part", 2)?),
            Short('i') | Long("input") => options.input = Some(parser.value()?.into()),
            Long("explain") => {
                options.explain = Some(match parser.optional_value() {
                    None => Detail::Winners,
                    Some(value) if value == "all" => Detail::All,
                    Some(_) => return Err("expected `--explain` or `--explain=all`".into()),
                });
            }
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            _ => return Err(arg.unexpected()),
        }
    }
    Ok(Command::Run(options))
}

/// Takes `4` or `day4`, as cargo-aoc does.
fn number(parser: &mut lexopt::Parser, name: &str, max: u8) -> Result<u8, lexopt::Error> {
    let value = parser.value()?.string()?;
    let number = value.strip_prefix(name).unwrap_or(&value).parse().ok();
    number
        .filter(|number| (1..=max).contains(number))
        .ok_or_else(|| format!("expected a {name} from 1 to {max}, found {value:?}").into())
}
