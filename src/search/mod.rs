//! Searching and ranking, for any game.
