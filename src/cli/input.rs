//! Bytes to text: files, standard input, encodings and the size limit.

use std::fmt;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use aoc2021::diagnostic::Diagnostic;

const LIMIT_MIB: u64 = 256;
const LIMIT: u64 = LIMIT_MIB << 20;

pub enum Source {
    /// The file that cargo-aoc downloads for a day.
    Default {
        path: PathBuf,
        day: u8,
    },
    File(PathBuf),
    Stdin,
}

impl Source {
    pub fn new(path: Option<&Path>, root: &Path, day: u8) -> Self {
        match path {
            Some(path) if path.as_os_str() == "-" => Self::Stdin,
            Some(path) => Self::File(path.to_owned()),
            None => Self::Default { path: root.join(format!("input/2021/day{day}.txt")), day },
        }
    }

    pub fn read(&self) -> Result<String, Diagnostic> {
        let bytes = match self {
            Self::Default { path, .. } | Self::File(path) => read_file(path),
            Self::Stdin => read_limited(io::stdin().lock()),
        };
        decode(bytes.map_err(|error| self.describe(&error))?)
    }

    fn describe(&self, error: &io::Error) -> Diagnostic {
        Diagnostic::new(match (error.kind(), self) {
            (ErrorKind::NotFound, Self::Default { day, .. }) => format!(
                "the input file does not exist\n\
                 Save https://adventofcode.com/2021/day/{day}/input under this name,\n\
                 or fetch it with `cargo aoc input -d {day} -y 2021`."
            ),
            (ErrorKind::NotFound, _) => "the input file does not exist".to_owned(),
            (ErrorKind::IsADirectory, _) => "expected a file, found a directory".to_owned(),
            (ErrorKind::FileTooLarge, _) => {
                format!("the input is larger than the limit of {LIMIT_MIB} MiB")
            }
            _ => format!("cannot read the input: {error}"),
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Default { path, .. } | Self::File(path) => path.display().fmt(f),
            Self::Stdin => f.write_str("<stdin>"),
        }
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = path.metadata()?;
    // Left to itself, Windows would call this "access denied".
    if metadata.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    if metadata.len() > LIMIT {
        return Err(ErrorKind::FileTooLarge.into());
    }
    read_limited(File::open(path)?)
}

fn read_limited(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if reader.take(LIMIT + 1).read_to_end(&mut bytes)? as u64 > LIMIT {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// UTF-8 passes unchanged, so that a day gets the same text as under cargo-aoc.
fn decode(bytes: Vec<u8>) -> Result<String, Diagnostic> {
    let bytes = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes)?.into_bytes(),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes)?.into_bytes(),
        _ => bytes,
    };
    if bytes.contains(&0) {
        return Err(Diagnostic::new(
            "the input is a binary file, or text in an encoding that is not supported\n\
             Expected UTF-8, or UTF-16 with a byte order mark.",
        ));
    }
    String::from_utf8(bytes).map_err(|error| {
        let (bytes, at) = (error.as_bytes(), error.utf8_error().valid_up_to());
        // Enough for the snippet. Each further bad byte would grow to three.
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(at + 100)]);
        let fault = &text[at..at + char::REPLACEMENT_CHARACTER.len_utf8()];
        let message = format!("expected UTF-8 text, found the byte {:#04x}", bytes[at]);
        Diagnostic::at(&text, fault, message)
    })
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Diagnostic> {
    let broken = || Diagnostic::new("the input starts as UTF-16, but is cut off or damaged");
    let (pairs, []) = bytes.as_chunks() else { return Err(broken()) };
    char::decode_utf16(pairs.iter().copied().map(unit)).map(|c| c.map_err(|_| broken())).collect()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::decode;

    fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
        let start: &[&[u8]] = &[b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"1,2\n1 2\n"];
        let likely = select(b"0123, \r\n\xc2\xa0\xd8".as_slice());
        let rest = prop_oneof![vec(any::<u8>(), 0..200), vec(likely, 0..20)];
        (select(start), rest).prop_map(|(start, rest)| [start, &rest].concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(4),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn fuzz_the_decoder(bytes in any_bytes()) {
            if let Err(error) = decode(bytes) {
                let report = error.to_string();
                assert!(report.len() < 1000 && error.colored_report("in.txt").len() < 1000);
                assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
            }
        }

        #[test]
        fn utf16_decodes_to_what_was_encoded(text in "[^\0]*") {
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes = format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
                assert_eq!(decode(bytes).unwrap(), text);
            }
        }
    }
}
