//! The answers that the two judges expect, byte for byte.

use std::io::{self, Write};

use crate::ants::Game;
use crate::drops::{Fate, Reaction};

/// The answer for a game that is over.
pub(crate) fn ants(game: &Game, out: &mut dyn Write) -> io::Result<()> {
    match game.outcome() {
        outcome if outcome.held => writeln!(out, "The game is going on")?,
        outcome => writeln!(out, "Game over after {} seconds", outcome.survival)?,
    }
    writeln!(out, "{}", game.ants().count())?;
    for ant in game.ants() {
        let point = ant.point;
        writeln!(out, "{} {} {} {} {}", ant.age, ant.level, ant.hp, point.row, point.column)?;
    }
    Ok(())
}

/// Appends the answer for a reaction that has been played. `write!` would cost more than the game.
pub(crate) fn drops(reaction: &Reaction, out: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    for fate in reaction.fates() {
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
