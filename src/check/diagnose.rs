//! Names the one known misreading that explains all that a solution prints, if there is one.

use std::sync::Mutex;

use super::compare::agree;
use super::jury::{Halt, Jury, Step};
use super::plan::Plan;
use crate::judge::inputs::{Input, Misreading, Scale, generate};

/// Another fault can mimic a misreading on a few small inputs. So a suspect must also predict the
/// outputs for new inputs, and for more on which it gives a wrong answer.
const PROBES: usize = 100;
const TELLING_PROBES: usize = 50;
const MOST_DRAWS: u64 = 1_000;

/// The solution was right on the plan's first `passed` cases, and printed `outputs` after that.
pub(super) fn diagnose<I: Input>(
    jury: &Jury,
    plan: &Plan,
    passed: u64,
    outputs: &[(I, Vec<u8>)],
) -> Result<Option<Misreading>, Halt> {
    (jury.report)(Step::Diagnosing);
    let suspects = Suspects::<I>(Mutex::new(I::variants()));
    if !outputs.iter().all(|(input, output)| suspects.explain(input, output)) {
        return Ok(None);
    }

    let probes = probes::<I>(plan.seed, passed + 1, &suspects.left());
    let unexplained = jury.first(passed + probes.len() as u64, |turn| {
        (jury.report)(Step::Diagnosing);
        let is_explained = match turn.index.checked_sub(passed) {
            None if jury.stop.is_requested() => return Err(Halt::CalledOff),
            None => {
                let input: I = plan.input(turn.index);
                suspects.explain(&input, &input.answer())
            }
            Some(probe) => {
                let trial = turn.try_on(probes[probe as usize].clone(), plan.timeout)?;
                trial.output().is_some_and(|output| suspects.explain(&trial.input, output))
            }
        };
        Ok((!is_explained).then_some(()))
    })?;

    let mut misreadings: Vec<_> = suspects.left().into_iter().map(I::misreading).collect();
    misreadings.dedup();
    Ok(match misreadings[..] {
        [only] if unexplained.is_none() => Some(only),
        _ => None,
    })
}

fn probes<I: Input>(seed: u64, first: u64, suspects: &[I::Variant]) -> Vec<I> {
    let mut inputs = (first..first + MOST_DRAWS).map(|index| generate(seed, index, Scale::Large));
    let mut probes: Vec<I> = inputs.by_ref().take(PROBES).collect();
    let is_telling = |input: &I| {
        let answer = input.answer_under(None);
        suspects.iter().any(|&suspect| input.answer_under(Some(suspect)) != answer)
    };
    probes.extend(inputs.filter(is_telling).take(TELLING_PROBES));
    probes
}

/// The variants that have explained every output so far, in the order of `Input::variants`.
struct Suspects<I: Input>(Mutex<Vec<I::Variant>>);

impl<I: Input> Suspects<I> {
    /// Keeps those that give this output, and says whether any is left.
    fn explain(&self, input: &I, output: &[u8]) -> bool {
        let mut variants = self.0.lock().expect("no worker panics");
        variants.retain(|&variant| agree(&input.answer_under(Some(variant)), output));
        !variants.is_empty()
    }

    fn left(&self) -> Vec<I::Variant> {
        self.0.lock().expect("no worker panics").clone()
    }
}
