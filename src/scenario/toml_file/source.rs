//! A scenario's text, made plain enough for the TOML parser.

use crate::parse::{is_space, narrow};
use crate::scenario::error::{Error, Place};
use crate::scenario::text::Text;
use crate::wording::excerpt;

pub(super) struct Source<'a> {
    text: &'a Text,
    toml: String,
    line_starts: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a Text) -> Self {
        // Every second part is a drawing, whose letters and tabs matter.
        let quotes = if text.content().contains("'''") { "'''" } else { "\"\"\"" };
        let parts = text.content().split(quotes).zip([plain, str::to_owned].into_iter().cycle());
        let toml = parts.map(|(part, treat)| treat(part)).collect::<Vec<_>>().join(quotes);
        let later_starts = toml.match_indices('\n').map(|(end, _)| end + 1);
        let line_starts = [0].into_iter().chain(later_starts).collect();
        Self { text, toml, line_starts }
    }

    pub fn toml(&self) -> &str {
        &self.toml
    }

    pub fn place(&self, offset: usize) -> Place {
        self.text.place_of_line(self.line(offset))
    }

    fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn syntax_error(&self, error: &toml::de::Error) -> Error {
        let cause = format!("this is not valid TOML: {}", error.message());
        let Some(span) = error.span() else { return self.text.error(cause) };
        let line = self.text.content().lines().nth(self.line(span.start) - 1).unwrap_or_default();
        Error::at(&self.place(span.start), format!("{cause}\n  {}", excerpt(line.trim())))
    }
}

/// Every other string in a scenario is made of keywords, so letter case and typography can go at once.
pub(super) fn plain(text: &str) -> String {
    let plain = |character| match character {
        '\n' => '\n',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        _ if is_space(character) => ' ',
        _ => narrow(character).to_ascii_lowercase(),
    };
    text.chars().map(plain).collect()
}
