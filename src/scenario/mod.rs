//! Users' files and flags, checked once into values that cannot be wrong.

mod checked;
mod defaults;
mod document;
mod draft;
mod error;
mod field;
pub(crate) mod judge;
mod layout_text;
mod limits;
#[cfg(feature = "cli")]
mod list;
#[cfg(feature = "cli")]
mod load;
mod overrides;
mod plan;
#[cfg(all(test, feature = "cli"))]
mod properties;
mod text;
mod toml_file;
mod waterdrops;
mod wording;

pub use checked::{Breach, Scenario};
pub(crate) use defaults::{SearchDefaults, parse_duration};
pub use error::Error;
pub(crate) use field::{AntsField, Field, GameName};
pub(crate) use limits::{DISTINCT, EVALS, MAX_WAYS, THREADS, TOP, whole_number};
#[cfg(feature = "cli")]
pub(crate) use list::{LayoutList, guard_formula};
#[cfg(feature = "cli")]
pub(crate) use load::{Loaded, load};
pub(crate) use overrides::{MapSize, Overrides};
pub(crate) use text::{FileKind, Text};
pub(crate) use wording::{counted, excerpt, grouped, printable};
