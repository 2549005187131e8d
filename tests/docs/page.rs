//! A Markdown page, split into prose and fenced blocks.

use std::fs;
use std::path::PathBuf;

use super::files_in;
use crate::common::project_path;

pub struct Page {
    pub path: PathBuf,
    pub blocks: Vec<Block>,
    prose: String,
}

pub struct Block {
    pub line: usize,
    pub text: String,
    /// The words after the opening fence.
    info: String,
}

impl Page {
    pub fn all() -> Vec<Self> {
        files_in("docs", "md")
            .into_iter()
            .chain([project_path("README.md")])
            .map(Self::read)
            .collect()
    }

    pub fn read(path: PathBuf) -> Self {
        let (mut blocks, mut prose) = (Vec::new(), String::new());
        let markdown = fs::read_to_string(&path).unwrap();
        let mut lines = markdown.lines().zip(1..);
        while let Some((text, line)) = lines.next() {
            let Some(info) = text.trim_start().strip_prefix("```") else {
                prose.extend([text, "\n"]);
                continue;
            };
            let indent = &text[..text.len() - text.trim_start().len()];
            let body = lines.by_ref().map(|(text, _)| text.strip_prefix(indent).unwrap_or(text));
            let text =
                body.take_while(|&text| text != "```").flat_map(|text| [text, "\n"]).collect();
            blocks.push(Block { line, text, info: info.to_owned() });
        }
        Self { path, blocks, prose }
    }

    pub fn links(&self) -> impl Iterator<Item = &str> {
        let outside_code = self.prose.split('`').step_by(2);
        let targets = outside_code.flat_map(|text| text.split("](").skip(1));
        targets.filter_map(|rest| Some(rest.split_once(')')?.0))
    }

    pub fn has_anchor(&self, anchor: &str) -> bool {
        let headings = self.prose.lines().filter(|line| line.starts_with('#'));
        headings.map(|line| line.trim_start_matches('#').trim().to_lowercase()).any(|heading| {
            let is_dropped = |next: char| !next.is_alphanumeric() && !"-_".contains(next);
            heading.replace(' ', "-").replace(is_dropped, "") == anchor
        })
    }
}

impl Block {
    pub fn is(&self, word: &str) -> bool {
        self.info.split_whitespace().any(|own| own == word)
    }

    pub fn file(&self) -> Option<&str> {
        self.info.split_whitespace().find_map(|word| word.strip_prefix("file="))
    }
}
