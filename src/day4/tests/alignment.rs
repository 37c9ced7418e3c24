//! A game of the site's size with a few rows out of line is refused, and every other is solved.

use super::readers::LINE_ENDS;
use super::{
    EXAMPLE, NaiveGame, RANGE, SAMPLE, answers, assert_error, sample_game, sample_with,
    with_commas, with_marks,
};
use crate::day4::parse;

/// Lines 3, 4, 7, 531 and 601 of the sample.
const FIRST_ROW: &str = "50 20 46 26 17";
const PADDED_ROW: &str = "10 14  3 43 91";
const INDENTED_ROW: &str = " 4  0 82 90 79";
const SHORT_SECOND_ROW: &str = "60  4 29 35  6";
const LAST_ROW: &str = "78 35 80 34  9";

/// The sample, with each row changed.
fn sample_with_rows(mut change: impl FnMut(&str) -> String) -> String {
    let (draws, boards) = SAMPLE.split_once('\n').unwrap();
    let lines =
        boards.lines().map(|line| if line.is_empty() { String::new() } else { change(line) });
    format!("{draws}\n{}", lines.collect::<Vec<_>>().join("\n"))
}

fn with_columns(width: usize, gap: &str) -> String {
    sample_with_rows(|row| {
        let cells = row.split_whitespace().map(|cell| format!("{cell:>width$}"));
        cells.collect::<Vec<_>>().join(gap)
    })
}

#[track_caller]
fn assert_out_of_line(input: &str, line: usize) {
    let message = "this row is out of line, so a digit may be lost or extra";
    assert_error(input, &format!("line {line}, column 1: {message}"));
}

#[track_caller]
fn assert_is_the_sample(input: &str) {
    let sample = sample_game();
    for line_end in LINE_ENDS {
        assert_eq!(NaiveGame::of(&parse(&input.replace('\n', line_end)).unwrap()), sample);
    }
}

#[test]
fn a_lost_digit() {
    assert_out_of_line(&sample_with(FIRST_ROW, "50 20 46 26 1"), 3);
    assert_out_of_line(&sample_with(PADDED_ROW, "10 4  3 43 91"), 4);
    assert_out_of_line(&sample_with(LAST_ROW, "78 35 8 34  9"), 601);
}

#[test]
fn a_typed_digit() {
    for typed in [
        "10 14  73 43 91",
        "10 14  37 43 91",
        "10 14  3 743 91",
        "10 14  3 43 917",
        "107 14  3 43 91",
    ] {
        assert_out_of_line(&sample_with(PADDED_ROW, typed), 4);
    }
}

#[test]
fn a_slip_that_keeps_the_length_of_the_row() {
    assert_out_of_line(&sample_with(SHORT_SECOND_ROW, "607 4 29 35  6"), 531);

    assert!(parse(&sample_with(FIRST_ROW, "45 50 46 26 17")).is_ok());
    assert_out_of_line(&sample_with(FIRST_ROW, "4  50 46 26 17"), 3);
}

#[test]
fn a_digit_moved_to_the_end() {
    let lost = sample_with(FIRST_ROW, "50 20 46 26 1");
    assert_out_of_line(&format!("{}7", lost.trim_end()), 3);
}

#[test]
fn a_cut_in_the_last_number() {
    let whole = sample_with(LAST_ROW, "78 35 80  9 34");
    assert_out_of_line(whole.strip_suffix("4\n").unwrap(), 601);
}

#[test]
fn up_to_ten_rows_out_of_line_are_refused_at_the_first() {
    // Every 40th row, from the second, which is on line 4.
    let out_of_line = |count: usize| {
        let mut index = 0;
        sample_with_rows(|row| {
            let is_moved = index % 40 == 1 && index / 40 < count;
            index += 1;
            if is_moved { format!("{} {}", &row[..2], &row[2..]) } else { row.to_owned() }
        })
    };
    for count in [1, 2, 10] {
        assert_out_of_line(&out_of_line(count), 4);
    }
    assert_is_the_sample(&out_of_line(0));
    assert_is_the_sample(&out_of_line(11));
}

#[test]
fn any_layout_with_columns_is_solved_and_shows_a_slip() {
    for clean in [
        SAMPLE.replace(' ', "\u{a0}"),
        SAMPLE.replace("  ", " \u{a0}"),
        SAMPLE.replacen("  ", " \u{a0}", 1),
        SAMPLE.replacen(' ', "\t", 1),
        sample_with(FIRST_ROW, "50\t20\u{a0}46 26 17"),
        SAMPLE.replace("\n ", "\n"),
        SAMPLE.replace('\n', " \t\n"),
        SAMPLE.replace("\n\n", "\n-----\n"),
        format!("\"{}\"", SAMPLE.trim_end()),
        sample_with_rows(|row| format!("\"{row}\"")),
        with_columns(2, ","),
        with_columns(2, ", "),
        with_columns(4, ""),
    ] {
        assert_is_the_sample(&clean);

        // The last row is the last with an 80.
        let (before, after) = clean.rsplit_once("80").unwrap();
        assert_out_of_line(&format!("{before}8{after}"), 601);
        assert_out_of_line(&format!("{before}807{after}"), 601);
    }
}

#[test]
fn a_file_without_columns_is_solved() {
    let (top, bottom) = SAMPLE.split_at(SAMPLE.len() / 2);
    assert_is_the_sample(&format!("{top}{}", bottom.replace("  ", " ")));
    assert_is_the_sample(&with_marks(SAMPLE, " ", ""));
    assert_is_the_sample(&with_commas(SAMPLE));
}

#[test]
fn one_row_may_differ_before_its_first_number_and_after_its_last() {
    assert_is_the_sample(&sample_with(INDENTED_ROW, INDENTED_ROW.trim_start()));
    assert_is_the_sample(&sample_with(FIRST_ROW, &format!("\t\"{FIRST_ROW}\" ")));
}

#[test]
fn a_game_of_another_size_may_have_one_row_out_of_line() {
    assert_eq!(answers(&EXAMPLE.replace("21  9", "21 9")), (4512, 1924));

    let unpadded = sample_with(PADDED_ROW, "10 14 3 43 91");
    let (one_fewer, last_board) = unpadded.rsplit_once("\n\n").unwrap();
    assert_eq!(parse(one_fewer).unwrap().boards().len(), 99);
    assert_eq!(parse(&format!("{unpadded}\n{last_board}")).unwrap().boards().len(), 101);
}

#[test]
fn only_a_game_with_96_to_104_draws_is_checked() {
    let damaged = sample_with(FIRST_ROW, "50 20 46 26 1");
    assert_eq!(parse(&damaged.replacen("51,80,69,35,31,", "", 1)).unwrap().draws().len(), 95);
    assert_out_of_line(&damaged.replacen("51,80,69,35,", "", 1), 3);
    assert_out_of_line(&format!("1,2,3,4,{damaged}"), 3);
    assert_eq!(parse(&format!("1,2,3,4,5,{damaged}")).unwrap().draws().len(), 105);
}

/// A few rows are out of line, as they cross from one width of number to the next.
#[test]
fn a_game_that_counts_from_1_to_2500_is_solved() {
    let draws: Vec<u32> = (1..=2500).collect();
    let boards = draws.chunks(25).map(|board| board.chunks(5).map(<[u32]>::to_vec).collect());
    let naive = NaiveGame { boards: boards.collect(), draws };
    let padded = naive.text();
    let unpadded = with_marks(&padded, " ", "");
    naive.assert_matches(&[parse(&padded).unwrap(), parse(&unpadded).unwrap()]);
}

#[test]
fn the_advice_for_a_row_that_is_right_works() {
    let error = parse(&sample_with(FIRST_ROW, "50 20 46 26 1")).unwrap_err();
    let advice =
        "Delete the file and get it again or, if the row is right, pad it like the others.";
    assert_eq!(error.message().lines().nth(1), Some(advice));

    let padded = parse(&sample_with(FIRST_ROW, "50 20 46 26  1")).unwrap();
    assert_eq!(NaiveGame::of(&padded).boards[0][0], [50, 20, 46, 26, 1]);
}

#[test]
fn a_number_over_99_needs_wider_columns_or_no_padding() {
    assert_out_of_line(&sample_with(FIRST_ROW, "50 20 46 26 100"), 3);
    for input in [
        with_columns(3, " ").replace(" 50  20  46  26  17", " 50  20  46  26 100"),
        with_marks(SAMPLE, " ", "").replace(FIRST_ROW, "50 20 46 26 100"),
    ] {
        assert_eq!(NaiveGame::of(&parse(&input).unwrap()).boards[0][0], [50, 20, 46, 26, 100]);
    }
}

#[test]
fn the_first_number_of_a_row_may_fill_its_column() {
    let input = with_columns(3, " ").replace(" 50  20  46  26  17", "100  20  46  26  17");
    assert_eq!(NaiveGame::of(&parse(&input).unwrap()).boards[0][0], [100, 20, 46, 26, 17]);
    assert_out_of_line(&input.replace("100  20", "1000  20"), 3);
}

#[test]
fn every_other_error_comes_first() {
    let damaged = sample_with(FIRST_ROW, "50 20 46 26 1");
    assert_error(&format!("{damaged}x1"), &format!("line 602, column 1: {RANGE}, found `x1`"));
    assert_error(
        &format!("{damaged}\n{LAST_ROW}"),
        "line 603, column 1: expected 5 rows in the board that starts here, found 1",
    );
}
