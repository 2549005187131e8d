//! A file's contents as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::error::{Error, Place, Result};
use super::message::Message;
use crate::parse::is_space;

#[derive(Clone, Copy)]
pub(crate) enum FileKind {
    Scenario,
    JudgeInput,
    LayoutList,
}

impl FileKind {
    pub(super) fn most_bytes(self) -> u64 {
        match self {
            Self::Scenario => 4 << 20,
            Self::JudgeInput => 256 << 20,
            Self::LayoutList => 1 << 30,
        }
    }

    pub(super) fn too_large(self) -> String {
        let kind = match self {
            Self::Scenario => "a scenario",
            Self::JudgeInput => "a judge input",
            Self::LayoutList => "a list of layouts",
        };
        format!("the file is larger than {} MiB, the limit for {kind}", self.most_bytes() >> 20)
    }
}

/// Decoded text whose lines all end in `\n`.
pub(crate) struct Text {
    name: Arc<str>,
    content: String,
}

impl Text {
    pub fn new(name: &str, content: &str) -> Self {
        let mut lines = content.split('\r');
        let mut content = String::with_capacity(content.len());
        content.extend(lines.next());
        for line in lines {
            content.push('\n');
            content.push_str(line.strip_prefix('\n').unwrap_or(line));
        }
        Self { name: name.into(), content }
    }

    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path, kind: FileKind) -> Result<Self> {
        let name =
            if path == Path::new("-") { "standard input".into() } else { path.to_string_lossy() };
        let refuse = |cause: String| Error::at(&Place::File(name.as_ref().into()), cause);
        match read_at_most(path, kind.most_bytes()) {
            Ok(Some(bytes)) => Self::decode(&name, &bytes),
            Ok(None) => Err(refuse(kind.too_large())),
            Err(error) => Err(refuse(format!("cannot be read: {error}"))),
        }
    }

    /// UTF-8, or UTF-16 with a byte-order mark.
    pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<Self> {
        let (content, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = Self::new(name, &content);
        if content.contains('\0') {
            return Err(text.error(
                "this is not UTF-8 text: it holds zero bytes, as a workbook does, or UTF-16 with \
                 no byte-order mark\nSave it as UTF-8 text (\"CSV UTF-8\" in a spreadsheet).",
            ));
        }
        if malformed {
            return Err(text.error_at(
                text.content.find(char::REPLACEMENT_CHARACTER).unwrap_or(0),
                "this is not UTF-8 text, but in another encoding, such as GBK or Windows-1252\n\
                 Save it as UTF-8 (\"CSV UTF-8\" in a spreadsheet).",
            ));
        }
        Ok(text)
    }
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn content(&self) -> &str {
        &self.content
    }

    pub(super) fn place(&self) -> Place {
        Place::File(self.name.clone())
    }

    pub(super) fn place_of_line(&self, line: usize) -> Place {
        Place::Line(self.name.clone(), line)
    }

    /// The line, from 1, that holds this byte.
    pub(super) fn line_at(&self, offset: usize) -> usize {
        1 + self.content.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    pub(super) fn error(&self, cause: impl Into<Message>) -> Error {
        Error::at(&self.place(), cause)
    }
    pub(super) fn error_at(&self, offset: usize, cause: impl Into<Message>) -> Error {
        Error::at(&self.place_of_line(self.line_at(offset)), cause)
    }

    pub(super) fn refuse_if_empty(&self) -> Result<()> {
        if self.content.chars().all(is_space) {
            return Err(self.error("the file is empty"));
        }
        Ok(())
    }
}

/// `None` if there are more bytes than `most`.
fn read_at_most(path: &Path, most: u64) -> io::Result<Option<Vec<u8>>> {
    let (source, size): (Box<dyn Read>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin().lock()), 0)
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        (Box::new(file), size)
    };
    if size > most {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    let mut allowed = source.take(most);
    allowed.read_to_end(&mut bytes)?;
    let has_more = allowed.limit() == 0 && allowed.into_inner().read(&mut [0])? > 0;
    Ok((!has_more).then_some(bytes))
}
