//! Days and parts that the table lacks, and the line that would list them.

use std::fs;
use std::path::Path;

use super::table::Day;

/// A note, if the day has a source file, and the table lacks the day or one of its parts.
pub fn find(root: &Path, days: &[&Day], number: u8) -> Option<String> {
    let written = written_solvers(root, number)?;
    let Some(listed) = days.iter().find(|day| day.number == number) else {
        return Some(day(root, number));
    };
    let is_missing = |&part: &u8| has_part(&written, part) && listed.solvers(Some(part)).is_empty();
    (1..=2).find(is_missing).map(|missing| part(root, number, missing))
}

pub fn day(root: &Path, day: u8) -> String {
    let line = line(day, written_solvers(root, day).filter(|solvers| !solvers.is_empty()));
    format!(
        "day {day} is not listed. To run src/day{day}.rs, have `mod day{day};` in src/lib.rs, and \
         add this to DAYS in src/main.rs:\n{line}"
    )
}

pub fn part(root: &Path, day: u8, part: u8) -> String {
    let line = line(day, written_solvers(root, day).filter(|solvers| has_part(solvers, part)));
    format!("day {day} is listed without part {part}. With it, its line in src/main.rs is:\n{line}")
}

fn has_part(solvers: &[String], part: u8) -> bool {
    solvers.iter().any(|solver| solver.split('_').nth(1) == Some(&format!("part{part}")))
}

/// A day that is yet to be written gets the usual two solvers.
fn line(day: u8, written: Option<Vec<String>>) -> String {
    let solvers = written.unwrap_or_else(|| [1, 2].map(|p| format!("day{day}_part{p}")).into());
    format!("    Day::new({day}, &[Factory::{}]),", solvers.join(", Factory::"))
}

/// What `Factory` calls the solvers in a day's source file, going by their `#[aoc(...)]` lines.
fn written_solvers(root: &Path, day: u8) -> Option<Vec<String>> {
    let paths = [format!("src/day{day}.rs"), format!("src/day{day}/mod.rs")];
    let source = paths.iter().find_map(|path| fs::read_to_string(root.join(path)).ok())?;
    let names = source.lines().filter_map(|line| {
        let (arguments, _) = line.trim_start().strip_prefix("#[aoc(")?.split_once(')')?;
        let words = arguments.split(|c: char| !c.is_alphanumeric() && c != '_');
        Some(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_").to_lowercase())
    });
    Some(names.collect())
}
