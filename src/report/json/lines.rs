//! JSON with a line for each key of the document and each of its rows.

use std::io::{self, BufWriter, Write};

use serde::{Serialize, Serializer, ser};
use serde_json::ser::Formatter;
use serde_json::value::to_raw_value;

use crate::wording::printable;

pub(in crate::report) fn write(document: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    let lines = Lines { depth: 0 };
    document.serialize(&mut serde_json::Serializer::with_formatter(&mut out, lines))?;
    writeln!(out)?;
    out.flush()
}

/// For `serialize_with`: the value stays on its key's line, with no spaces.
pub(in crate::report) fn compact<S: Serializer>(
    value: &impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    to_raw_value(value).map_err(ser::Error::custom)?.serialize(serializer)
}

/// The document and the arrays directly in it have a line for each member.
struct Lines {
    /// How many objects and arrays are open.
    depth: usize,
}

impl Formatter for Lines {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(match (self.depth, first) {
            (1, true) => b"\n  ",
            (1, false) => b",\n  ",
            (_, true) => b"",
            (_, false) => b", ",
        })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}" } else { b"}" })
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(match (self.depth, first) {
            (2, true) => b"\n    ",
            (2, false) => b",\n    ",
            (_, true) => b"",
            (_, false) => b",",
        })
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 1 { b"\n  ]" } else { b"]" })
    }

    /// Also escapes the characters that JSON allows but a terminal obeys.
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if printable(text) == text {
            return out.write_all(text.as_bytes());
        }
        text.chars().map(String::from).try_for_each(|one| match printable(&one) == one {
            true => out.write_all(one.as_bytes()),
            false => one.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}")),
        })
    }
}
