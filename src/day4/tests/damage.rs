//! Damage that could pass for another game is refused, wherever it falls.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{EXAMPLE, seeded};
use crate::day4::parse;

fn any_draws() -> impl Strategy<Value = Vec<String>> {
    vec("[0-9]{1,2}", 12..=100)
}

/// The example, with other draws on several lines.
fn wrapped(draws: &[String], per_line: usize, gap: &str) -> String {
    let lines: Vec<_> = draws.chunks(per_line).map(|line| line.join(gap)).collect();
    let (_, boards) = EXAMPLE.split_once('\n').unwrap();
    format!("{}\n{boards}", lines.join(&format!("{gap}\n")))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fuzz_wrapped_draws(
        draws in any_draws(),
        width in any::<Index>(),
        gap in select(&[",", ", ", ";", " "]),
    ) {
        let per_line = 6 + width.index(draws.len() - 6);
        let error = parse(&wrapped(&draws, per_line, gap)).unwrap_err();
        // Five numbers without a comma are as good a row as any.
        let ends_like_a_row = gap == " " && draws.len() % per_line == 5;
        assert!(ends_like_a_row || error.message().contains("join them"), "{error}");
    }

    #[test]
    fn fuzz_a_letter_in_the_first_line_of_wrapped_draws(
        mut draws in any_draws(),
        (width, place) in any::<(Index, Index)>(),
        gap in select(&[",", " , ", ";", " ", "\t"]),
        letters in "[a-zA-Zé]{1,5}:?",
    ) {
        // Wherever the typo is, three of six numbers are still in a row.
        let per_line = 6 + width.index(draws.len() - 5);
        draws[place.index(per_line)].insert_str(0, &letters);
        let error = parse(&wrapped(&draws, per_line, gap)).unwrap_err();
        assert!(error.line() == Some(1) && error.message().contains(&letters), "{error}");
    }
}
