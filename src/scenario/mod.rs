//! Users' files and settings, checked once into values that cannot be wrong.

mod apply;
mod builder;
mod checked;
mod counts;
mod document;
mod draft;
mod error;
mod field;
mod getters;
mod grid;
pub(crate) mod judge;
mod layout_text;
mod limits;
mod list;
mod load;
pub(crate) mod message;
mod options;
mod overrides;
#[cfg(feature = "edit")]
mod paint;
#[cfg(test)]
mod properties;
mod setting;
mod text;
mod toml_file;
mod typed_layout;
mod waterdrops;

pub use builder::ScenarioBuilder;
pub(crate) use checked::check_distinct;
pub use checked::{Breach, Scenario};
pub use counts::Counts;
pub(crate) use error::Result;
pub use error::{Error, ErrorKind};
pub(crate) use field::Field;
pub use field::GameName;
pub(crate) use limits::{MAX_SHARDS, MAX_TOP, MAX_WAYS};
pub use list::LayoutList;
pub(crate) use list::guard_formula;
pub use message::Message;
pub(crate) use options::SearchOptions;
pub use setting::Setting;
pub(crate) use text::{FileKind, Text};
