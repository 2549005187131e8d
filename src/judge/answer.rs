//! The answers that the two judges expect, byte for byte.

use crate::ants::{AntState, Game};
use crate::drops::Fate;

/// The answer for a game that is over.
pub(crate) fn of_game(game: &Game) -> Vec<u8> {
    let outcome = game.outcome();
    ants((!outcome.held).then_some(outcome.survival), &game.ants().collect::<Vec<_>>())
}

/// The answer for the second of the theft, if there was one, and the living ants.
pub(crate) fn ants(theft: Option<u32>, ants: &[AntState]) -> Vec<u8> {
    let mut answer = match theft {
        None => format!("The game is going on\n{}\n", ants.len()),
        Some(second) => format!("Game over after {second} seconds\n{}\n", ants.len()),
    };
    for AntState { age, level, hp, point, .. } in ants {
        answer += &format!("{age} {level} {hp} {} {}\n", point.row, point.column);
    }
    answer.into_bytes()
}

/// Appends the answer for one case. `write!` would cost more than the game.
pub(crate) fn drops(fates: impl Iterator<Item = Fate>, out: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    for fate in fates {
        match fate {
            Fate::Whole { size } => out.extend_from_slice(&[b'1', b' ', b'0' + size, b'\n']),
            Fate::Cracked { second } => {
                out.extend_from_slice(b"0 ");
                out.extend_from_slice(digits.format(second).as_bytes());
                out.push(b'\n');
            }
        }
    }
}
