//! Recordings of single games.
