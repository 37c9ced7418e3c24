//! Bytes to text: files, standard input, encodings and the size limit.

use std::fmt;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use aoc2021::YEAR;
use aoc2021::diagnostic::{Diagnostic, check_input};
use encoding_rs_io::DecodeReaderBytesBuilder;

const LIMIT_MIB: u64 = 256;
const LIMIT: u64 = LIMIT_MIB << 20;

pub enum Source {
    /// The file that cargo-aoc downloads for a day.
    Default {
        path: PathBuf,
        day: u8,
    },
    /// A day's built-in example, in place of the default file, which is missing.
    Example {
        text: &'static str,
        missing: PathBuf,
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
            None => Self::Default { path: root.join(default_path(day)), day },
        }
    }

    pub fn or_example(self, example: Option<&'static str>) -> Self {
        match (self, example) {
            (Self::Default { path, day }, Some(text)) if is_missing_from_its_folder(&path) => {
                Self::Example { text, missing: path, day }
            }
            (source, _) => source,
        }
    }

    /// For an example, which file is missing and how to get it.
    pub fn note(&self) -> Option<String> {
        let Self::Example { missing, day, .. } = self else { return None };
        let (missing, advice) = (missing.display(), how_to_get(*day));
        Some(format!("{missing} is missing, so this is the puzzle's example.\n{advice}"))
    }

    pub fn read(&self) -> Result<String, Diagnostic> {
        let bytes = match self {
            Self::Example { text, .. } => Ok(text.as_bytes().to_vec()),
            Self::Default { path, .. } | Self::File(path) => read_file(path),
            Self::Stdin => read_limited(io::stdin().lock()),
        };
        let text = bytes.and_then(|bytes| decode(&bytes)).map_err(|error| self.describe(&error))?;
        Ok(check_input(&text)?.into_owned())
    }

    fn describe(&self, error: &io::Error) -> Diagnostic {
        Diagnostic::new(match (error.kind(), self) {
            (ErrorKind::NotFound, Self::Default { path, .. } | Self::File(path))
                if path.ancestors().any(is_broken_link) =>
            {
                "the input file or its folder is a broken link: the target does not exist"
                    .to_owned()
            }
            (ErrorKind::NotFound, Self::Default { day, .. }) => format!(
                "the input file does not exist under the current folder\n\
                 Run this from the project's root. Is the file missing there too?\n{}",
                how_to_get(*day)
            ),
            (ErrorKind::NotFound, _) => "the input file does not exist".to_owned(),
            (ErrorKind::IsADirectory, _) => "expected a file, found a directory".to_owned(),
            (ErrorKind::FileTooLarge, _) => {
                format!("the input is larger than the limit of {LIMIT_MIB} MiB")
            }
            (ErrorKind::InvalidData, _) => {
                "expected text in UTF-8, or in UTF-16 with a byte order mark\n\
                 The input has another encoding, or may not be text at all."
                    .to_owned()
            }
            _ => format!("cannot read the input: {error}"),
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Default { path, .. } | Self::File(path) => path.display().fmt(f),
            Self::Example { .. } => f.write_str("<example>"),
            Self::Stdin => f.write_str("<stdin>"),
        }
    }
}

pub fn default_path(day: u8) -> String {
    format!("input/{YEAR}/day{day}.txt")
}

fn is_broken_link(path: &Path) -> bool {
    path.is_symlink() && !path.exists()
}

/// Without the folder, the program was started in the wrong place. A broken link is not missing
/// either: it stands for an input that the user wants solved.
fn is_missing_from_its_folder(path: &Path) -> bool {
    let is_missing = path.symlink_metadata().is_err_and(|e| e.kind() == ErrorKind::NotFound);
    is_missing && path.parent().is_some_and(Path::is_dir)
}

fn how_to_get(day: u8) -> String {
    format!(
        "Save https://adventofcode.com/{YEAR}/day/{day}/input under that name,\n\
         or fetch it with `cargo aoc input -d {day} -y {YEAR}`.\n\
         To read another file, pass `-d {day} -i FILE`, or `-d {day} -i -` for standard input."
    )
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

/// With `utf8_passthru`, bad UTF-8 is an error, and is not patched with replacement characters.
fn decode(bytes: &[u8]) -> io::Result<String> {
    let mut text = String::with_capacity(bytes.len());
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    decoder.read_to_string(&mut text)?;
    Ok(text)
}
