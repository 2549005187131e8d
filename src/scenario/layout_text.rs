//! A layout as people write one.

use std::str::FromStr;

use super::error::Error;
use crate::layout::{Layout, Point};
use crate::parse::{is_space, narrow, narrowed};
use crate::wording::excerpt;

const UNPAIRED: &str = "each point needs two numbers";

/// Reads `[[0,3],[1,0]]`, `(1, 0) (0, 3)` or `0,3 1,0`, and `[]` for no points.
///
/// ```
/// let layout: antmill::Layout = "(1, 0) (0, 3)".parse()?;
/// assert_eq!(layout.to_string(), "[[0,3],[1,0]]");
/// # Ok::<(), antmill::Error>(())
/// ```
impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text, &mut Vec::new()).map_err(Error::new)
    }
}

/// `scratch` saves growing a vector for each row of a long list.
pub(super) fn parse(text: &str, scratch: &mut Vec<Point>) -> Result<Layout, String> {
    if canonical(text, scratch).is_none() {
        any_form(text, scratch)?;
    }
    Ok(Layout::from_slice(scratch))
}

/// The form that antmill writes, read in one pass because long lists are full of it.
pub(super) fn canonical(text: &str, points: &mut Vec<Point>) -> Option<()> {
    points.clear();
    let mut rest = text.as_bytes().strip_prefix(b"[[")?;
    loop {
        points.push(Point::new(digits_before(b',', &mut rest)?, digits_before(b']', &mut rest)?));
        match rest {
            [b']'] => return Some(()),
            [b',', b'[', more @ ..] | [b',', b' ', b'[', more @ ..] => rest = more,
            _ => return None,
        }
    }
}

#[inline]
fn digits_before(end: u8, rest: &mut &[u8]) -> Option<u16> {
    let start = rest.strip_prefix(b" ").unwrap_or(rest);
    let mut number = 0;
    for (length, &byte) in start.iter().enumerate().take(5) {
        match byte {
            b'0'..=b'9' if length < 4 => number = number * 10 + u16::from(byte - b'0'),
            _ if byte == end && length > 0 => {
                *rest = &start[length + 1..];
                return Some(number);
            }
            _ => break,
        }
    }
    None
}

pub(super) fn any_form(text: &str, points: &mut Vec<Point>) -> Result<(), String> {
    points.clear();
    let plain = narrowed(text);
    let inner = plain.trim_matches(|edge| is_space(edge) || "\"'“”".contains(edge));
    if inner.is_empty() {
        return Err("the layout is blank: write [] for no points".into());
    }
    let read = if inner.starts_with(is_opening) { bracketed } else { bare };
    read(inner, points)
        .map_err(|fault| format!("`{}` is not a layout like [[0,3],[1,0]]: {fault}", excerpt(text)))
}

pub(super) fn is_opening(character: char) -> bool {
    matches!(narrow(character), '[' | '(' | '{' | '【')
}

pub(super) fn is_closing(character: char) -> bool {
    matches!(narrow(character), ']' | ')' | '}' | '】')
}

fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '、') || is_space(character)
}

/// Each point in brackets, with or without brackets round them all.
fn bracketed(mut rest: &str, points: &mut Vec<Point>) -> Result<(), String> {
    let (mut depth, mut pair, mut found) = (0, [0; 2], 0);
    let mut just_opened = false;
    while let Some(next) = rest.chars().next() {
        if is_opening(next) {
            if depth == 2 {
                return Err("its brackets are nested too deeply".into());
            } else if found > 0 {
                return Err(UNPAIRED.into());
            }
            (depth, just_opened) = (depth + 1, true);
        } else if is_closing(next) {
            match (depth, found) {
                (0, _) => return Err("a bracket closes that was never opened".into()),
                (_, 2) => points.push(pair.into()),
                (1, 0) => {}
                _ => return Err(UNPAIRED.into()),
            }
            (depth, found, just_opened) = (depth - 1, 0, false);
        } else if !is_separator(next) {
            let number = coordinate(&mut rest)?;
            if !just_opened {
                return Err("a number stands outside a point's brackets".into());
            }
            *pair.get_mut(found).ok_or(UNPAIRED)? = number;
            found += 1;
            continue;
        }
        rest = &rest[next.len_utf8()..];
    }
    if depth > 0 {
        return Err("a bracket is never closed".into());
    }
    Ok(())
}

/// Numbers alone, in pairs that are all joined alike, so that `0,1,2 3,4,5` is refused.
fn bare(mut rest: &str, points: &mut Vec<Point>) -> Result<(), String> {
    let mut first_joint = None;
    while !rest.is_empty() {
        let row = coordinate(&mut rest)?;
        let joint = take_while(&mut rest, is_separator).trim_matches(is_space);
        if rest.is_empty() || *first_joint.get_or_insert(joint) != joint {
            return Err(UNPAIRED.into());
        }
        points.push(Point::new(row, coordinate(&mut rest)?));
        take_while(&mut rest, is_separator);
    }
    Ok(())
}

#[inline]
fn coordinate(rest: &mut &str) -> Result<u16, String> {
    let digits = take_while(rest, |character| character.is_ascii_digit());
    digits.parse().map_err(|_| match rest.chars().next() {
        _ if !digits.is_empty() => format!("{} is off the map", excerpt(digits)),
        Some('-') => "rows and columns are never negative".into(),
        Some('.') => "rows and columns are whole numbers".into(),
        other => format!("`{}` does not belong in one", excerpt(&String::from_iter(other))),
    })
}

#[inline]
fn take_while<'a>(rest: &mut &'a str, wanted: impl Fn(char) -> bool) -> &'a str {
    let taken;
    (taken, *rest) = rest.split_at(rest.find(|character| !wanted(character)).unwrap_or(rest.len()));
    taken
}
