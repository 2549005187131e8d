//! The editor: a page, and the local server that answers its questions with the library.

mod answers;
mod editor;
mod gate;
mod page;
mod question;
mod reply;
mod running;
mod server;

pub(crate) use editor::Editor;
pub(crate) use server::Server;
