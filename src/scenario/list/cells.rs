//! The user's cells of millions of rows, in one string.

#[derive(Clone, Debug, Default)]
pub(super) struct Cells {
    text: String,
    /// Where each cell ends in `text`.
    cell_ends: Vec<usize>,
    /// Where each row ends in `cell_ends`.
    row_ends: Vec<usize>,
}

impl Cells {
    /// A row may be short, and costs only the cells that it has.
    pub fn push_row(&mut self, cells: impl Iterator<Item = impl AsRef<str>>) {
        for cell in cells {
            self.text.push_str(cell.as_ref());
            self.cell_ends.push(self.text.len());
        }
        self.row_ends.push(self.cell_ends.len());
    }

    pub fn get(&self, row: usize, slot: usize) -> &str {
        let start_of = |ends: &[usize], index: usize| index.checked_sub(1).map_or(0, |at| ends[at]);
        let Some(&row_end) = self.row_ends.get(row) else { return "" };
        let cell = start_of(&self.row_ends, row) + slot;
        if cell >= row_end {
            return "";
        }
        &self.text[start_of(&self.cell_ends, cell)..self.cell_ends[cell]]
    }
}
