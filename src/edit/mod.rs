//! The editor: a page, and the local server that answers its questions with `run`.

mod answers;
mod editor;
mod gate;
mod jobs;
mod page;
mod question;
mod reply;
mod server;

pub(crate) use editor::Editor;
pub(crate) use server::Server;
