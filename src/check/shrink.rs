//! Makes a failing input simpler for as long as it fails in the same way.

use std::sync::Mutex;

use rustc_hash::FxHashSet;

use super::jury::{Halt, Jury, Step, Trial};
use super::plan::Timeout;
use crate::judge::inputs::Input;

/// Counted by `Input::effort` and not by the clock, so that a report repeats. A solution in C++
/// takes a few seconds for it. Only a fault that needs a long game or a huge input uses it up.
pub(super) const USUAL_EFFORT: u64 = 60_000_000;
/// What starting a solution counts as.
const EFFORT_OF_A_START: u64 = 20_000;

pub(super) struct Shrinker<'a, I> {
    jury: &'a Jury<'a>,
    timeout: Timeout,
    tried: FxHashSet<I>,
    effort_left: u64,
    has_given_up: bool,
    pub smallest: Trial<I>,
    /// All that the solution has printed in runs that ended well.
    pub outputs: Vec<(I, Vec<u8>)>,
}

impl<'a, I: Input> Shrinker<'a, I> {
    pub fn new(jury: &'a Jury<'a>, failed: Trial<I>, timeout: Timeout, effort: u64) -> Self {
        let (tried, outputs) = (FxHashSet::default(), Vec::new());
        let mut shrinker = Self {
            jury,
            timeout,
            tried,
            effort_left: effort,
            has_given_up: false,
            smallest: failed.clone(),
            outputs,
        };
        shrinker.remember(failed.input.clone(), failed.output());
        shrinker
    }

    /// Says whether it came to an input where nothing simpler fails.
    pub fn shrink(&mut self) -> Result<bool, Halt> {
        loop {
            let before = self.smallest.input.clone();
            // After a success a step goes on from the same place: starting over is quadratic.
            let (mut step, mut place) = (0, 0);
            while let Some(candidates) = self.smallest.input.simpler(step) {
                match self.take_first_failing(candidates.get(place..).unwrap_or_default())? {
                    Some(offset) => place += offset,
                    None => (step, place) = (step + 1, 0),
                }
            }
            if self.smallest.input == before
                && self.take_first_failing(&before.earlier())?.is_none()
            {
                return Ok(!self.has_given_up);
            }
        }
    }

    fn take_first_failing(&mut self, candidates: &[I]) -> Result<Option<usize>, Halt> {
        let (fault, bytes) = (self.smallest.fault(), self.smallest.input.text().len());
        let (others, affordable) = (Mutex::new(Vec::new()), self.affordable(candidates));
        let found = self.jury.first(affordable as u64, |turn| {
            let candidate = &candidates[turn.index as usize];
            if self.tried.contains(candidate) {
                return Ok(None);
            }
            let trial = turn.try_on(candidate.clone(), self.timeout)?;
            if trial.fault() == fault {
                return Ok(Some(trial));
            }
            let mut others = others.lock().expect("no worker panics");
            others.push((turn.index, trial.output().map(<[u8]>::to_vec)));
            let tried = (self.tried.len() + others.len()) as u64;
            (self.jury.report)(Step::Shrinking { tried, bytes });
            Ok(None)
        })?;
        // Which later turns ran depends on the threads, so they must leave no mark.
        for (index, output) in others.into_inner().expect("no worker panics") {
            if found.as_ref().is_none_or(|(first, _)| index < *first) {
                self.remember(candidates[index as usize].clone(), output.as_deref());
            }
        }
        let Some((index, trial)) = found else {
            self.has_given_up |= affordable < candidates.len();
            return Ok(None);
        };
        self.remember(trial.input.clone(), trial.output());
        self.smallest = trial;
        Ok(Some(index as usize))
    }

    /// How many of these, from the first, the effort that is left would pay for.
    fn affordable(&self, candidates: &[I]) -> usize {
        let efforts = candidates
            .iter()
            .map(|input| if self.tried.contains(input) { 0 } else { effort(input) });
        efforts
            .scan(self.effort_left, |left, effort| {
                left.checked_sub(effort).map(|rest| *left = rest)
            })
            .count()
    }

    fn remember(&mut self, input: I, output: Option<&[u8]>) {
        self.effort_left = self.effort_left.saturating_sub(effort(&input));
        self.outputs.extend(output.map(|output| (input.clone(), output.to_vec())));
        self.tried.insert(input);
    }
}

fn effort(input: &impl Input) -> u64 {
    EFFORT_OF_A_START + input.effort()
}
