//! Which engine plays a scenario on this CPU.

use super::arena::Arena;
use super::lockstep;
use super::rules::Rules;
use super::solo::Solo;
use crate::engine::Engine;

/// The engine that plays when `asked` is asked for. Every engine plays any rules.
pub(crate) fn engine_for(_: Rules, asked: Engine) -> Engine {
    let suits = |&engine: &Engine| asked == Engine::Auto || asked == engine;
    Engine::available().find(suits).unwrap_or(Engine::Scalar)
}

/// The variants differ only in damage and range, and there is at least one.
pub(crate) fn arena(variants: &[Rules], asked: Engine) -> Box<dyn Arena> {
    let lockstep = lockstep::arena(variants, engine_for(variants[0], asked));
    lockstep.unwrap_or_else(|| Box::new(Solo::new(variants)))
}
