//! A layout or a scenario that is drawn: antmill's own drawing pasted back, or plain rows such as `..T.`.

mod drawing;
mod find;
mod frame;
mod layout;
mod lines;
mod map;
mod marks;

pub(super) use self::layout::{read, start};
pub(super) use self::lines::Fault;
#[cfg(feature = "edit")]
pub(super) use self::map::add_mark;
pub(super) use self::map::read_map;
