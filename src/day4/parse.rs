//! The general reader: every form of input, and the only source of syntax errors.
//!
//! The first line that is not blank holds the draws. The first row sets the side, and every
//! `side` rows make a board. Blank lines only serve to catch a misplaced row.

#![expect(clippy::inline_always, reason = "a call for each row costs a tenth of the time")]

use super::game::Game;
use super::general::{GeneralGame, MAX_DRAWS};
use crate::diagnostic::{Diagnostic, line_number, quote};

pub fn read(text: &str) -> Result<Game, Diagnostic> {
    let mut reader = Reader { text, at: text.len() - text.trim_start().len() };
    let draws = reader.draws()?;
    let (side, cells) = reader.boards()?;
    Ok(Game::from_general(GeneralGame::new(draws, side, cells)))
}

struct Reader<'a> {
    text: &'a str,
    /// The offset of the next byte to read.
    at: usize,
}

impl<'a> Reader<'a> {
    fn draws(&mut self) -> Result<Vec<u32>, Diagnostic> {
        let line = self.line_from(self.at);
        self.check_is_draws(line)?;

        let end = self.at + line.trim_end_matches(is_separator).len();
        let mut draws = Vec::new();
        loop {
            if self.peek() == b',' {
                let comma = &self.text[self.at..=self.at];
                return Err(self.error(comma, "a draw is missing: expected a number, found `,`"));
            }
            draws.push(self.number(is_separator)?);
            self.skip_spaces();
            if self.at >= end {
                break;
            }
            if self.peek() != b',' {
                return Err(self.missing_comma());
            }
            self.at += 1;
            self.skip_spaces();
        }
        if draws.len() > MAX_DRAWS {
            return Err(self.error(line, format!("expected at most {MAX_DRAWS} draws")));
        }
        self.at += self.line_from(self.at).len();
        Ok(draws)
    }

    /// Names the files that people have in place of an input.
    fn check_is_draws(&self, line: &str) -> Result<(), Diagnostic> {
        if line.is_empty() {
            Err(Diagnostic::new("the input is empty"))
        } else if line.starts_with('<') {
            Err(self.error(line, "this is a web page (HTML), not a puzzle input"))
        } else if line.contains(',') {
            Ok(())
        } else if line.to_ascii_lowercase().contains("please log in") {
            Err(self.error(line, "the download failed: the session token is missing or expired"))
        } else {
            Err(self.error(line, format!("expected comma-separated draws, found {}", quote(line))))
        }
    }

    /// Returns the side and the cells.
    fn boards(&mut self) -> Result<(usize, Vec<u32>), Diagnostic> {
        self.skip_to_next_row();
        if self.at == self.text.len() {
            return Err(Diagnostic::new("there are no boards: the input ends after the draws"));
        }
        // A cell takes two bytes or more, with its separator.
        let mut cells = Vec::with_capacity((self.text.len() - self.at).div_ceil(2));
        let first_row = self.at;
        let side = self.row(&mut cells)?;
        if side == 1 {
            let message = "expected a row of 2 or more numbers, found 1";
            return Err(self.error(self.line_from(first_row), message));
        }

        // A run is the rows between two blank lines. One that crosses from board to board must
        // hold whole boards, or else a row is in the wrong place.
        let (mut board_start, mut rows) = (first_row, 1);
        let (mut rows_before_run, mut run_crossed) = (0, false);
        loop {
            let after_blank = self.skip_to_next_row();
            let at_end = self.at == self.text.len();
            if rows < side && (at_end || after_blank && run_crossed) {
                return Err(self.unfinished_board(board_start, rows, side));
            }
            if at_end {
                return Ok((side, cells));
            }
            if after_blank {
                (rows_before_run, run_crossed) = (rows % side, false);
            }

            let row_start = self.at;
            let count = self.row(&mut cells)?;
            if count != side {
                return Err(self.uneven_row(row_start, count, first_row, side));
            }
            if rows == side {
                if rows_before_run > 0 {
                    return Err(self.unfinished_board(board_start, rows_before_run, side));
                }
                (board_start, rows, run_crossed) = (row_start, 0, !after_blank);
            }
            rows += 1;
        }
    }

    /// Adds the rest of the line to `cells`, and returns how many numbers that was.
    #[inline(always)]
    fn row(&mut self, cells: &mut Vec<u32>) -> Result<usize, Diagnostic> {
        let before = cells.len();
        self.plain_cells(cells);
        while !matches!(self.peek(), b'\n' | b'\r') {
            if !self.skip_spaces() {
                cells.push(self.number(char::is_whitespace)?);
            }
        }
        Ok(cells.len() - before)
    }

    /// A shortcut through what most rows hold, short numbers and spaces, up to anything else.
    #[inline(always)]
    fn plain_cells(&mut self, cells: &mut Vec<u32>) {
        let mut rest = &self.text.as_bytes()[self.at..];
        loop {
            if let Some((number, after)) = short_number(rest) {
                cells.push(number);
                rest = after;
            }
            let [b' ', after @ ..] = rest else { break };
            rest = after;
        }
        self.at = self.text.len() - rest.len();
    }

    /// Reads digits. If a word goes on after them, the next call finds that, and reports all of it.
    #[inline]
    fn number(&mut self, ends_word: fn(char) -> bool) -> Result<u32, Diagnostic> {
        let (start, mut value) = (self.at, 0_u64);
        while let digit @ b'0'..=b'9' = self.peek()
            && value <= u32::MAX.into()
        {
            value = value * 10 + u64::from(digit - b'0');
            self.at += 1;
        }
        match u32::try_from(value) {
            Ok(number) if self.at > start => Ok(number),
            _ => Err(self.not_a_number(ends_word)),
        }
    }

    /// The next byte. The end of the text reads as the end of a line.
    fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(b'\n')
    }

    /// Skips whitespace within the line, and tells whether there was any.
    fn skip_spaces(&mut self) -> bool {
        let start = self.at;
        if !matches!(self.peek(), b'0'..=b'9' | b',') {
            let is_space = |c: char| c.is_whitespace() && !matches!(c, '\n' | '\r');
            self.at = self.text.len() - self.text[start..].trim_start_matches(is_space).len();
        }
        self.at > start
    }

    /// Moves from the end of a line to the next word, and tells whether it passed a blank line.
    #[inline(always)]
    fn skip_to_next_row(&mut self) -> bool {
        let mut line_ends = 0_usize;
        loop {
            self.at += match self.text.as_bytes()[self.at..] {
                [b'\r', b'\n', ..] => 2,
                [b'\r' | b'\n', ..] => 1,
                // The usual case, which spares the call below.
                [b'0'..=b'9', ..] => return line_ends > 1,
                _ if self.skip_spaces() => continue,
                _ => return line_ends > 1,
            };
            line_ends += 1;
        }
    }

    fn line_from(&self, start: usize) -> &'a str {
        let rest = &self.text[start..];
        &rest[..rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len())]
    }

    /// The word that the reader is in, or at the start of.
    fn word(&self, ends_word: fn(char) -> bool) -> &'a str {
        let (before, after) = self.text.split_at(self.at);
        let start = before.trim_end_matches(|c| !ends_word(c)).len();
        &self.text[start..self.at + after.find(ends_word).unwrap_or(after.len())]
    }

    #[cold]
    fn not_a_number(&self, ends_word: fn(char) -> bool) -> Diagnostic {
        let word = self.word(ends_word);
        let hint = if word.contains(',') { ": only the one line of draws has commas" } else { "" };
        let found = quote(word);
        self.error(word, format!("expected a number from 0 to {}, found {found}{hint}", u32::MAX))
    }

    fn missing_comma(&self) -> Diagnostic {
        let word = self.word(is_separator);
        if self.text[..self.at].ends_with(char::is_whitespace) {
            self.error(word, format!("expected a comma between draws, found {}", quote(word)))
        } else {
            self.not_a_number(is_separator)
        }
    }

    fn uneven_row(&self, start: usize, count: usize, first_row: usize, side: usize) -> Diagnostic {
        let line = line_number(&self.text[..first_row]);
        let message = format!("expected a row of {side} numbers, as on line {line}, found {count}");
        self.error(self.line_from(start), message)
    }

    fn unfinished_board(&self, start: usize, rows: usize, side: usize) -> Diagnostic {
        let message = format!("expected {side} rows in the board that starts here, found {rows}");
        self.error(self.line_from(start), message)
    }

    fn error(&self, fault: &str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at(self.text, fault.trim_end(), message)
    }
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// Splits off a number of up to five digits. In a fixed window, the loop unrolls and nothing can
/// overflow.
fn short_number(text: &[u8]) -> Option<(u32, &[u8])> {
    let mut number = 0;
    for (length, byte) in text.first_chunk::<6>()?.iter().enumerate() {
        if !byte.is_ascii_digit() {
            return (length > 0).then_some((number, &text[length..]));
        }
        number = number * 10 + u32::from(byte - b'0');
    }
    None
}
