//! What is searched, and how.

use super::problem::Problem;
use super::recipe::Recipe;
use super::space::Space;

#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub problem: &'a dyn Problem,
    pub space: &'a Space,
    pub recipe: &'a Recipe,
    /// Whether every layout that is counted waits for `Search::take_log`.
    pub logged: bool,
}
