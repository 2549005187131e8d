//! One layout's game, told.
