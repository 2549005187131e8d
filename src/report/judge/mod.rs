//! The judges' answers, and traces.
