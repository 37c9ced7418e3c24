//! The line of draws, and the signs that it is missing.

use super::lines::{COMMAS, has_comma, is_digit, is_separator, is_space, number, rows, words};
use super::{error, not_draws, read_number};
use crate::day4::general::MAX_DRAWS;
use crate::diagnostic::{Diagnostic, quote};

pub fn read_draws(text: &str, line: &str) -> Result<Vec<u32>, Diagnostic> {
    if words(line).nth(1).is_none() && !has_comma(line) {
        return Err(not_draws(text, line, &quote(line.trim())));
    }
    let draws = match plain_draws(line) {
        Some(draws) => draws,
        None => any_draws(text, line)?,
    };
    if draws.len() > MAX_DRAWS {
        return Err(error(text, line, format!("expected at most {MAX_DRAWS} draws")));
    }
    Ok(draws)
}

/// A shortcut for [`any_draws`]. It takes numbers and commas, and declines any other line.
fn plain_draws(line: &str) -> Option<Vec<u32>> {
    let mut draws = Vec::with_capacity(line.len().div_ceil(2));
    // For words this short, an array is a faster pattern than a `char`.
    for word in line.split([',']) {
        draws.push(number(word)?);
    }
    Some(draws)
}

fn any_draws(text: &str, line: &str) -> Result<Vec<u32>, Diagnostic> {
    let draws = words(line).map(|word| read_number(text, word)).collect::<Result<_, _>>()?;
    expect_one_separator(text, line)?;
    Ok(draws)
}

/// Every word of `line` is a number, so whatever is not a digit separates two of them.
fn expect_one_separator(text: &str, line: &str) -> Result<(), Diagnostic> {
    let missing_draw =
        |comma| error(text, comma, "a draw is missing: expected a number, found a separator");
    let before_draws = line.split(is_digit).next().unwrap_or_default();
    if let Some(comma) = before_draws.matches(COMMAS).next() {
        return Err(missing_draw(comma));
    }

    let gaps = line.trim_matches(is_separator).split(is_digit).filter(|gap| !gap.is_empty());
    let first_gap = gaps.clone().next().unwrap_or_default();
    // Stored once, or a long first gap would be read again for every draw.
    let separator: String = marks(first_gap).collect();
    for gap in gaps {
        if let Some(second_comma) = gap.matches(COMMAS).nth(1) {
            return Err(missing_draw(second_comma));
        }
        if !marks(gap).eq(separator.chars()) {
            let (expected, found) = (quote(first_gap), quote(gap));
            let message = format!(
                "expected the same separator between all draws, found {expected} and then {found}\n\
                 Look for a lost line break before the boards, a slip, or decimal commas."
            );
            return Err(error(text, gap, message));
        }
    }
    Ok(())
}

fn marks(gap: &str) -> impl Iterator<Item = char> + use<'_> {
    gap.chars().filter(|&c| !is_space(c))
}

/// Whether `line`, with its `count` numbers, is the top row of a file that has no draws.
///
/// ```text
/// 22 13    A row: no comma separates its numbers, and it is no longer than the next line.
///  8  2
///
/// 22,13    A row: it looks like the next line, and the boards are one row short without it.
/// 8,2
/// ```
pub fn is_a_row(line: &str, count: usize, below: &str) -> bool {
    let Some(next) = rows(below).next() else { return false };
    if count > 1 && !has_comma(line.trim_end_matches(is_separator)) {
        return count <= words(next).count();
    }
    let looks_like_the_next = has_comma(next) && count == words(next).count();
    looks_like_the_next && (rows(below).count() + 1).is_multiple_of(count)
}
