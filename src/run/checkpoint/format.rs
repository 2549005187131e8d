//! A checkpoint's bytes: one JSON object with a version, a checksum and the record.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::record::Record;
use crate::scenario::{Error, Message, Result, Setting};
use crate::search::figures::Extent;

const FORMAT: &str = "antmill checkpoint";
/// A change to `Record` that older releases would misread needs a new version and a new fixture.
/// Each version only adds to the one before, so one reader serves all.
const VERSION: u64 = 3;
/// The last version that had only the first four objectives, one count to a search, and no rocks.
const VERSION_BEFORE_GOALS: u64 = 2;
/// The name of the format is within this many bytes of the start.
const OPENING: u64 = 256;
/// A buffer that grew by doubling at every save would leave the heap ever more holes.
const BUFFER_BYTES: usize = 8 << 20;
const TRUNCATED: &str = "the checkpoint is truncated";

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format: &'a str,
    version: u64,
    /// The rest is optional here so that a later version, whatever it holds, is recognised.
    release: Option<&'a str>,
    /// Of the record's text.
    crc32: Option<u32>,
    #[serde(borrow)]
    record: Option<&'a RawValue>,
}

pub(crate) fn to_text(value: &impl Serialize) -> io::Result<Box<RawValue>> {
    let mut text = Vec::with_capacity(BUFFER_BYTES);
    serde_json::to_writer(&mut text, value)?;
    Ok(RawValue::from_string(String::from_utf8(text).map_err(io::Error::other)?)?)
}

pub(super) fn write(record: &Record, out: &mut dyn Write) -> io::Result<()> {
    let text = to_text(record)?;
    let goal = record.scenario.goal();
    let is_new = !goal.is_plain()
        || goal.needs(Extent::FirstCarry)
        || record.range().is_some()
        || !record.scenario.rocks().is_empty();
    let envelope = Envelope {
        format: FORMAT,
        version: if is_new { VERSION } else { VERSION_BEFORE_GOALS },
        release: Some(env!("CARGO_PKG_VERSION")),
        crc32: Some(crc32fast::hash(text.get().as_bytes())),
        record: Some(&text),
    };
    Ok(serde_json::to_writer_pretty(out, &envelope)?)
}

/// `-` is standard input.
pub(crate) fn read(path: &Path) -> Result<Record> {
    let bytes = match path == Path::new("-") {
        true => read_bytes(io::stdin().lock()),
        false => File::open(path).and_then(read_bytes),
    };
    let bytes = bytes.map_err(|error| refusal(path, format!("cannot be read: {error}")))?;
    parse(&bytes).map_err(|cause| refusal(path, cause))
}

pub(crate) fn refusal(path: &Path, cause: impl Into<Message>) -> Error {
    Error::new(Message::from(path.display()) + ": " + cause).about(Setting::Checkpoint)
}

/// Reads no more than the opening of a file that is something else.
fn read_bytes(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.by_ref().take(OPENING).read_to_end(&mut bytes)?;
    if names_the_format(&bytes) {
        source.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

fn names_the_format(bytes: &[u8]) -> bool {
    let mut opening = bytes.windows(FORMAT.len()).take(OPENING as usize);
    opening.any(|window| window == FORMAT.as_bytes())
}

fn parse(bytes: &[u8]) -> std::result::Result<Record, String> {
    let damaged = |cause: &dyn Display| format!("the checkpoint is damaged: {cause}");
    let envelope: Envelope = match serde_json::from_slice(bytes) {
        Err(error) if error.is_eof() && bytes.len() < OPENING as usize => {
            return Err(format!("{TRUNCATED} to {} bytes", bytes.len()));
        }
        _ if !names_the_format(bytes) => return Err("this is not an antmill checkpoint".into()),
        Err(error) if error.is_eof() => {
            return Err(format!("{TRUNCATED} to {} bytes", bytes.len()));
        }
        envelope => envelope.map_err(|error| damaged(&error))?,
    };
    if envelope.version > VERSION {
        return Err(format!(
            "the checkpoint has format version {}, which is newer than this antmill's {VERSION}\n\
             Use antmill {} or later.",
            envelope.version,
            envelope.release.unwrap_or("of the release that wrote it"),
        ));
    }
    let text = envelope.record.map_or("", RawValue::get);
    if envelope.crc32 != Some(crc32fast::hash(text.as_bytes())) {
        return Err(damaged(&"its checksum does not match"));
    }
    let mut record: Record = serde_json::from_str(text).map_err(|error| damaged(&error))?;
    if record.sweep.is_some() {
        // Reading gives a drops scenario its default of one start.
        record.scenario = record.scenario.without_count();
    }
    Ok(record)
}
