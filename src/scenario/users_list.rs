//! What a ranking needs of the user's own list, however that was read.

use crate::layout::Layout;

/// Layouts, with the user's other cells.
pub(crate) trait UsersList: Sync {
    fn layouts(&self) -> &[Layout];

    /// The user's headers: all different, and none that a ranking of this scenario has.
    fn columns(&self) -> &[String];

    fn cell(&self, row: usize, column: usize) -> &str;

    fn name(&self, row: usize) -> Option<&str> {
        Some(self.cell(row, self.columns().iter().position(|header| header == "name")?))
    }
}
