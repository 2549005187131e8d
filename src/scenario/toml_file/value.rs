//! One value of a scenario, from a file or from serde, read as the type that its key needs.

use std::fmt::Display;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::source::{Source, plain};
use crate::layout::{Layout, Point};
use crate::parse::whole_number;
use crate::scenario::counts::Counts;
use crate::scenario::draft::{Given, blame_key};
use crate::scenario::error::{Error, Place, Result};
use crate::scenario::limits::{self, Limit};
use crate::scenario::message::Message;
use crate::wording::{excerpt, suggestion};

pub(super) struct Value {
    /// An item of a list has the list's.
    pub key: String,
    pub place: Place,
    /// As it was written, for messages.
    excerpt: String,
    content: Content,
}

enum Content {
    /// A string, or a number in decimal digits.
    Text(String),
    /// The string of `map`, with its letters and tabs as they were typed.
    Drawn(String),
    Switch(bool),
    List(Vec<Value>),
    Table(Vec<Value>),
    Other,
}

impl Content {
    fn of_string(key: &str, text: &str) -> Self {
        if key == "map" { Self::Drawn(text.into()) } else { Self::Text(plain(text).trim().into()) }
    }
}

impl Value {
    /// In the file's order, so that the first mistake is the one reported.
    pub fn of_file(table: &DeTable, source: &Source) -> Vec<Self> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(_, value)| value.span().start);
        entries
            .into_iter()
            .map(|(key, value)| Self::spanned(key.get_ref(), value, source))
            .collect()
    }

    fn spanned(key: &str, value: &Spanned<DeValue>, source: &Source) -> Self {
        let content = match value.get_ref() {
            DeValue::String(text) => Content::of_string(key, text),
            DeValue::Integer(it) => Content::Text(
                i128::from_str_radix(it.as_str(), it.radix())
                    .map_or_else(|_| it.to_string(), |it| it.to_string()),
            ),
            DeValue::Float(number) => Content::Text(number.as_str().into()),
            DeValue::Boolean(switch) => Content::Switch(*switch),
            DeValue::Array(items) => {
                Content::List(items.iter().map(|it| Self::spanned(key, it, source)).collect())
            }
            DeValue::Table(table) => Content::Table(Self::of_file(table, source)),
            DeValue::Datetime(_) => Content::Other,
        };
        let excerpt = excerpt(source.toml().get(value.span()).unwrap_or_default());
        Self { key: key.into(), place: source.place(value.span().start), excerpt, content }
    }

    pub fn of_serde(table: &toml::Table) -> Vec<Self> {
        table.iter().map(|(key, value)| Self::placeless(&plain(key), value)).collect()
    }

    fn placeless(key: &str, value: &toml::Value) -> Self {
        let content = match value {
            toml::Value::String(text) => Content::of_string(key, text),
            toml::Value::Integer(_) | toml::Value::Float(_) => Content::Text(value.to_string()),
            toml::Value::Boolean(switch) => Content::Switch(*switch),
            toml::Value::Array(items) => {
                Content::List(items.iter().map(|it| Self::placeless(key, it)).collect())
            }
            toml::Value::Table(table) => Content::Table(Self::of_serde(table)),
            toml::Value::Datetime(_) => Content::Other,
        };
        Self {
            key: key.into(),
            place: Place::Nowhere,
            excerpt: excerpt(&value.to_string()),
            content,
        }
    }

    pub fn error(&self, cause: impl Into<Message>) -> Error {
        Error::at(&self.place, cause)
    }

    fn error_within(&self, cause: String) -> Error {
        blame_key(&self.place, &self.key, cause)
    }

    pub fn expected(&self, what: &str) -> Error {
        self.error(format!("`{}` needs {what}, not `{}`", self.key, self.excerpt))
    }

    pub fn text(&self) -> Result<&str> {
        if let Content::Text(text) = &self.content {
            Ok(text)
        } else {
            Err(self.expected("text in quotes"))
        }
    }

    /// A drawing, or a list of its rows.
    pub fn lines(&self) -> Result<String> {
        let line = |item: &Self| {
            let Content::Drawn(text) = &item.content else {
                return Err(item.expected("text in quotes"));
            };
            Ok(text.clone())
        };
        Ok(self.one_or_more().iter().map(line).collect::<Result<Vec<_>>>()?.join("\n"))
    }

    fn integer(&self) -> Result<i128> {
        let text = self.text().map_err(|_| self.expected("a whole number"))?;
        whole_number(text).map_err(|cause| self.error_within(cause))
    }

    pub fn number<T: Copy + Ord + TryFrom<i128> + TryInto<u64>>(
        &self,
        limit: Limit<T>,
    ) -> Result<T> {
        limit.check(self.integer()?).map_err(|cause| self.error(cause))
    }

    /// One number, or a list of them that is not empty.
    pub fn numbers<C: FromIterator<u32>>(&self, limit: Limit<u32>) -> Result<C> {
        match self.one_or_more() {
            [] => Err(self.expected("at least one number")),
            items => items.iter().map(|item| item.number(limit)).collect(),
        }
    }

    /// A number, or a range such as `"0..20"`.
    pub fn counts(&self, limit: Limit<usize>) -> Result<Counts> {
        if self.text().is_ok_and(|text| text.contains("..")) {
            return self
                .parsed(|text| text.parse::<Counts>().map_err(|it| it.to_string())?.within(limit));
        }
        Ok(Counts::from(self.number(limit)? as u64))
    }

    pub fn parsed<T>(&self, parse: impl Fn(&str) -> Result<T, String>) -> Result<T> {
        parse(self.text()?).map_err(|cause| self.error_within(cause))
    }

    /// Names between commas, or a list of them.
    pub fn names<T>(&self, parse: impl Fn(&str) -> Result<T, String>) -> Result<T> {
        let names = self.one_or_more().iter().map(Self::text).collect::<Result<Vec<_>>>()?;
        parse(&names.join(",")).map_err(|cause| self.error_within(cause))
    }

    pub fn one_or_more(&self) -> &[Self] {
        self.items("").unwrap_or(std::slice::from_ref(self))
    }

    pub fn switch(&self) -> Result<bool> {
        if let Content::Switch(switch) = self.content {
            return Ok(switch);
        }
        self.text()
            .ok()
            .and_then(|it| it.parse().ok())
            .ok_or_else(|| self.expected("true or false"))
    }

    pub fn keyword<T: Copy + Display>(&self, choices: &[T]) -> Result<T> {
        let word = self.text()?;
        let names: Vec<String> = choices.iter().map(T::to_string).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let index = names.iter().position(|&name| name == word).ok_or_else(|| {
            let hint = suggestion(word, &names);
            self.error(format!("`{}` cannot be `{}`: {hint}", self.key, excerpt(word)))
        })?;
        Ok(choices[index])
    }

    pub fn table(&self) -> Result<&[Self]> {
        let Content::Table(values) = &self.content else {
            return Err(self.expected(&format!("a table under [{}]", self.key)));
        };
        Ok(values)
    }

    pub fn items(&self, what: &str) -> Result<&[Self]> {
        if let Content::List(items) = &self.content { Ok(items) } else { Err(self.expected(what)) }
    }

    pub fn tuple<const N: usize>(&self, what: &str) -> Result<[i128; N]> {
        let numbers = self.items(what)?.iter().map(Self::integer);
        numbers.collect::<Result<Vec<_>>>()?.try_into().map_err(|_| self.expected(what))
    }

    pub fn points(&self) -> Result<Vec<Given<Point>>> {
        const POINTS: &str = "a list of [row, column] pairs, such as [[0, 3], [1, 0]]";
        // A layout copied out of a CSV file keeps its quotes.
        if let Ok(text) = self.text() {
            let layout: Layout = text.parse().map_err(|_| self.expected(POINTS))?;
            return Ok(layout.points().iter().map(|&point| (point, self.place.clone())).collect());
        }
        let point = |item: &Self| {
            let [row, column] = item.tuple(POINTS)?;
            let point = limits::point(row, column).map_err(|cause| item.error_within(cause))?;
            Ok((point, item.place.clone()))
        };
        self.items(POINTS)?.iter().map(point).collect()
    }
}
