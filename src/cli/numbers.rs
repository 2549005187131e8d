//! The numbers that flags take. The library checks their limits.

use crate::Setting;
use crate::parse::whole;

pub(super) fn positive<T: TryFrom<i128>>(text: &str) -> Result<T, String> {
    if whole::<i128>(text)? == 0 { Err("it must be at least 1".into()) } else { whole(text) }
}

pub(super) fn within(setting: Setting, text: &str) -> Result<usize, String> {
    let number = whole(text)?;
    setting.check_limit(number as u64).map(|()| number)
}

/// `256`, `256M`, `256MiB` or `1G`.
pub(super) fn mebibytes(text: &str) -> Result<u32, String> {
    let text = text.to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    match (positive::<u16>(number), &text[number.len()..]) {
        (Ok(number), "" | "m" | "mb" | "mib") => Ok(number.into()),
        (Ok(number), "g" | "gb" | "gib") => Ok(u32::from(number) << 10),
        _ => Err("expected a size such as 256M or 1G".into()),
    }
}

pub(super) fn map(text: &str) -> Result<[u64; 2], String> {
    let expected = || "expected NxM, such as 5x5".to_owned();
    let (n, m) = text.split_once(['x', 'X', '×', '*']).ok_or_else(expected)?;
    whole(n).and_then(|n| Ok([n, whole(m)?])).map_err(|_| expected())
}

pub(super) fn shard(text: &str) -> Result<(u32, u32), String> {
    let (index, count) = text.split_once('/').ok_or("expected I/N, such as 2/8")?;
    Ok((whole(index)?, whole(count)?))
}

/// The first and the last second, where they are given.
pub(super) type Seconds<T> = (Option<T>, Option<T>);

/// `A..B` with both ends included, `A..`, `..B`, `..` or one second `A`.
pub(super) fn seconds<T: TryFrom<i128> + Ord + std::fmt::Display>(
    text: &str,
) -> Result<Seconds<T>, String> {
    let end = |text: &str| match text.trim() {
        "" => Ok(None),
        number => whole(number).map(Some).map_err(|_| "expected seconds, such as 100..250"),
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (end(first)?, end(last)?) {
        (Some(first), Some(last)) if first > last => {
            Err(format!("it ends before it begins; write {last}..{first}"))
        }
        ends => Ok(ends),
    }
}
