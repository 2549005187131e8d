//! Users' files and settings, checked once into values that cannot be wrong.

mod checked;
mod document;
mod draft;
mod error;
mod field;
#[cfg(feature = "cli")]
mod grid;
#[cfg(feature = "cli")]
pub(crate) mod judge;
mod layout_text;
mod limits;
#[cfg(feature = "cli")]
mod list;
#[cfg(feature = "cli")]
mod load;
pub(crate) mod message;
mod options;
#[cfg(feature = "cli")]
mod overrides;
#[cfg(all(test, feature = "cli"))]
mod properties;
mod setting;
mod text;
mod toml_file;
#[cfg(feature = "cli")]
mod typed_layout;
#[cfg(feature = "html")]
mod users_list;
mod waterdrops;
mod wording;

pub use checked::{Breach, Scenario};
pub(crate) use error::Result;
pub use error::{Error, ErrorKind};
pub(crate) use field::Field;
pub(crate) use limits::{MAX_SHARDS, MAX_WAYS};
pub(crate) use message::Message;
pub(crate) use options::SearchOptions;
pub use setting::Setting;
pub(crate) use wording::{any_of, counted, excerpt, grouped, listed};
#[cfg(feature = "cli")]
pub(crate) use {
    field::{AntsField, GameName},
    limits::{DISTINCT, EVALS, THREADS, TOP, whole_number},
    list::{LayoutList, guard_formula},
    load::{Loaded, load},
    options::parse_duration,
    overrides::{MapSize, Overrides},
    text::{FileKind, Text},
};
#[cfg(feature = "html")]
pub(crate) use {users_list::UsersList, wording::printable};
