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

/// Whether a line ends in a blank, or is empty.
pub(super) fn has_trailing_blanks(output: &[u8]) -> bool {
    let mut lines = output.strip_suffix(b"\n").unwrap_or(output).split(|&byte| byte == b'\n');
    lines.any(|line| {
        line.strip_suffix(b"\r").unwrap_or(line).last().is_none_or(u8::is_ascii_whitespace)
    })
}

/// Whether one output is the other with more lines or other spacing, so that no figure is wrong.
pub(super) fn differ_only_in_form(a: &[u8], b: &[u8]) -> bool {
    let words_by_line = |output| -> Vec<Vec<&[u8]>> {
        let is_between = |byte: &u8| !byte.is_ascii_alphanumeric() && *byte != b'-';
        let lines = lines(output).into_iter();
        lines.map(|line| line.split(is_between).filter(|word| !word.is_empty()).collect()).collect()
    };
    let mut both = [a, b].map(words_by_line);
    both.sort_by_key(Vec::len);
    let [shorter, longer] = both;
    let mut rest = longer.iter();
    shorter.concat() == longer.concat() || shorter.iter().all(|line| rest.any(|own| own == line))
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
