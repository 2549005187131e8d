//! Checked scenarios and the files that describe them.
