//! Outputs compared as a judge does: line ends and trailing blanks do not count.

/// The lines without their trailing blanks, and without the empty ones at the end.
pub(crate) fn lines(output: &[u8]) -> Vec<&[u8]> {
    match output.trim_ascii_end() {
        [] => Vec::new(),
        output => output.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect(),
    }
}

/// The first line, from 0, in which two outputs differ.
pub(crate) fn first_difference(a: &[u8], b: &[u8]) -> Option<usize> {
    let (a, b) = (lines(a), lines(b));
    (0..a.len().max(b.len())).find(|&line| a.get(line) != b.get(line))
}

pub(super) fn agree(a: &[u8], b: &[u8]) -> bool {
    first_difference(a, b).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_line_ends_and_trailing_blanks_are_forgiven() {
        for same in ["1 2\n3", "1 2\r\n3\r\n", "1 2 \t\n3 \n\n \n"] {
            assert!(agree(b"1 2\n3\n", same.as_bytes()), "{same:?}");
        }
        for (other, line) in
            [("", 0), (" 1 2\n3", 0), ("1  2\n3", 0), ("1 2\n\n3", 1), ("1 2", 1), ("1 2\n3\n4", 2)]
        {
            assert_eq!(first_difference(b"1 2\n3\n", other.as_bytes()), Some(line), "{other:?}");
        }
    }
}
