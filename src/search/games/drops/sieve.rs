//! Rules out starts by the class. `docs/drops-proofs.md` says why that is exact.

use std::collections::hash_map::Entry;
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::memo::{Family, Shortlist};
use super::promise::Promise;
use super::study::Study;
use crate::drops::{Board, Catalogue, Class, Outline, Surveyor};
use crate::search::goal::Goal;
use crate::search::key::Key;
use crate::search::objective::Objective;
use crate::search::sieve::{Pace, Sieve, Sifted};
use crate::search::space::Site;

/// The `Surveyor::work` after which a call returns, some hundredths of a second.
const WORK_PER_CALL: u64 = 1 << 20;
/// A family of one stem comes up again only if a span ends within it.
const WORK_WORTH_KEEPING: u64 = WORK_PER_CALL / 16;
/// What the outline of a family with a class of arms costs, roughly.
const GAMES_PER_ARM: u8 = 2;
/// A look at a class costs about this many times less than the cheapest game.
const LOOKS_PER_GAME: u64 = 16;
const SECONDS_PER_WORK: f64 = 2e-8;
const SECONDS_PER_STEM: f64 = 1e-7;

pub(super) struct DropsSieve<'a> {
    board: &'a Board,
    study: &'a Study,
    goal: &'a Goal,
    /// It ranks as the goal's order does.
    objective: Objective,
    /// The search has one pick in this many.
    shards: u64,
    surveyor: Surveyor,
    /// The last floor, and what it needs.
    bar: (Key, Option<Promise>),
    /// The outline of the present family with each class of arms, as far as it was asked for.
    with_arm: FxHashMap<u32, Option<Outline>>,
    /// The games that arms have saved of late, less their cost. Among large reactions they do not pay.
    arm_credit: u8,
    kept: Vec<Site>,
}

/// A family that is being surveyed.
struct Stems<'a> {
    family: &'a Family,
    still: &'a [Class],
    classes: [&'a Class; 2],
    /// How many stems it has, at least and roughly.
    count: u64,
    outline: Option<Outline>,
    needed: Promise,
}

impl<'a> DropsSieve<'a> {
    pub fn new(
        board: &'a Board,
        study: &'a Study,
        goal: &'a Goal,
        objective: Objective,
        shards: u64,
    ) -> Self {
        let (surveyor, bar) = (Surveyor::new(board), (Key::LOWEST, None));
        let (with_arm, kept) = Default::default();
        Self {
            board,
            study,
            goal,
            objective,
            shards,
            surveyor,
            bar,
            with_arm,
            arm_credit: u8::MAX,
            kept,
        }
    }

    /// Looks at more classes, until there is none left or the call's work is done.
    fn extend(&mut self, family: &Family, count: u64, shortlist: &mut Shortlist) {
        let study = self.study;
        let picked = family.still.iter().map(|&it| Class::of_one(self.board, study.point(it)));
        let still: SmallVec<[Class; 4]> = study.fixed.iter().copied().chain(picked).collect();
        let classes = family.classes.map(|class| study.class(class));
        let outline = self.surveyor.outline(&still, [&Class::INERT, classes[0], classes[1]]);
        let (needed, most_work) = (shortlist.needed, self.surveyor.work + WORK_PER_CALL);
        let stems = Stems { family, still: &still, classes, count, outline, needed };
        self.with_arm.clear();
        self.arm_credit = self.arm_credit.saturating_add(1);

        let from = shortlist.surveyed.end;
        shortlist.surveyed.end = study.catalogue.classes.len() as u32;
        for (alone, class) in study.catalogue.outlines[from as usize..].iter().zip(from..) {
            let promise = match outline.as_ref().and_then(|outline| outline.beside(alone)) {
                Some(bounds) => Promise::of(bounds, self.objective),
                None if self.surveyor.work > most_work => {
                    shortlist.surveyed.end = class;
                    break;
                }
                None => self.promise_on_meeting(&stems, class),
            };
            if promise >= needed {
                shortlist.entries.push((class, promise));
            }
        }
    }

    /// The cheapest answer that there is, for a class whose reactions may meet the family's.
    #[inline(never)]
    fn promise_on_meeting(&mut self, stems: &Stems, class: u32) -> Promise {
        let study = self.study;
        let by_arms = self.promise_by_arms(stems, class).filter(|&it| it < stems.needed);
        if let Some(promise) = by_arms.or_else(|| remembered(study, stems, class)) {
            return promise;
        }
        // This shard has fewer than one of these layouts, so a survey would not pay.
        if stems.count * (study.members(class).len() as u64) < self.shards {
            return Promise::UNLIMITED;
        }
        let (mut best, objective) = (Promise::default(), self.objective);
        let classes = [stems.classes[0], stems.classes[1], study.class(Some(class))];
        let note = |bounds| best = best.max(Promise::of(bounds, objective));
        if self.surveyor.survey(stems.still, classes, note) { best } else { Promise::UNLIMITED }
    }

    /// Often only one arm meets the family, and that meeting is the same for many cells.
    fn promise_by_arms(&mut self, stems: &Stems, class: u32) -> Option<Promise> {
        let Catalogue { arms, arms_of, .. } = &self.study.catalogue;
        let ([across, down], outline) = (arms_of[class as usize]?, stems.outline.as_ref()?);
        let is_apart = |&(_, other): &(u32, u32)| outline.beside(&arms[other as usize].1).is_some();
        let (arm, other) = [(across, down), (down, across)].into_iter().find(is_apart)?;
        let with_arm = match self.with_arm.entry(arm) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                self.arm_credit = self.arm_credit.checked_sub(GAMES_PER_ARM)?;
                let classes = [stems.classes[0], stems.classes[1], &arms[arm as usize].0];
                place.insert(self.surveyor.outline(stems.still, classes))
            }
        };
        let bounds = with_arm.as_ref()?.beside(&arms[other as usize].1)?;
        self.arm_credit = self.arm_credit.saturating_add(1);
        Some(Promise::of(bounds, self.objective))
    }
}

/// A class that runs down a column spans many rows, so the same three come up in several orders.
fn remembered(study: &Study, stems: &Stems, class: u32) -> Option<Promise> {
    let begins = |class: u32| study.members(class)[0];
    let [a, b] = stems.family.classes;
    let (sooner, later) = if a.map(begins) < b.map(begins) { (a, b?) } else { (b, a?) };
    if begins(class) >= begins(later) {
        return None;
    }
    let classes = [sooner.min(Some(class)), sooner.max(Some(class))];
    let family = Family { still: stems.family.still.clone(), classes };
    study.memo.read(&family, |shortlist| shortlist.promise_of(later, stems.needed))
}

impl Sieve for DropsSieve<'_> {
    /// Tries random families. The last three picks go by classes, and the others one by one.
    fn pace(&mut self, picks: usize) -> Pace {
        let (sites, classes) = (self.study.sites(), self.study.catalogue.classes.len() as u32);
        let (mut rng, began) = (Xoshiro256PlusPlus::seed_from_u64(0), Instant::now());
        let (mut surveyed, mut work) = (0, 0);
        while work < 2 * WORK_PER_CALL {
            let family = Family {
                still: (3..picks).map(|_| rng.random_range(0..sites)).collect(),
                classes: [2, 1].map(|place| (place < picks).then(|| rng.random_range(0..classes))),
            };
            let mut shortlist = Shortlist { needed: Promise::UNLIMITED, ..Shortlist::default() };
            self.extend(&family, 1, &mut shortlist);
            surveyed += u64::from(shortlist.surveyed.end).max(1);
            work = self.surveyor.work + surveyed;
        }
        let share = libm::pow(f64::from(classes) / f64::from(sites), picks.min(3) as f64);
        let per_layout = |seconds: f64| {
            seconds / surveyed as f64 * share + SECONDS_PER_STEM * picks as f64 / f64::from(sites)
        };
        let nominal = per_layout(work as f64 * SECONDS_PER_WORK);
        Pace { timed: per_layout(began.elapsed().as_secs_f64()), nominal }
    }

    fn sift(&mut self, stem: &[Site], floor: Key) -> Sifted<'_> {
        if floor != self.bar.0 {
            self.bar = (floor, Promise::needed_for(floor, self.goal, self.objective));
        }
        let (Some(needed), Some(&last)) = (self.bar.1.filter(|_| floor > Key::LOWEST), stem.last())
        else {
            return Sifted::All;
        };
        let (still, sliding) = stem.split_at(stem.len().saturating_sub(2));
        let study = self.study;
        let [a, b] = [0, 1].map(|at| sliding.get(at).and_then(|&site| study.class_of(site)));
        let family = Family {
            still: still.iter().copied().filter(|&site| study.class_of(site).is_some()).collect(),
            classes: [a.min(b), a.max(b)],
        };
        let (first, end) = (study.first_class_above(last), study.catalogue.classes.len() as u32);
        let keep = |kept: &mut Vec<Site>, shortlist: &Shortlist| {
            kept.clear();
            for &(class, _) in shortlist.entries.iter().filter(|entry| entry.1 >= needed) {
                kept.extend(study.members(class).iter().filter(|&&site| site > last));
            }
            kept.sort_unstable();
        };
        let mut begun = None;
        let is_known = study.memo.read(&family, |shortlist| {
            match (shortlist.serves(first, needed), shortlist.surveyed.end == end) {
                (true, true) => {
                    keep(&mut self.kept, shortlist);
                    return Some(());
                }
                (true, false) => begun = Some(shortlist.clone()),
                (false, _) => {}
            }
            None
        });
        if is_known.is_some() {
            return Sifted::Only(&self.kept);
        }

        let class_size =
            |&site: &Site| study.members(study.catalogue.class_of[site as usize]).len();
        let count = sliding.iter().map(class_size).product::<usize>() as u64;
        let games = count.saturating_mul(u64::from(study.sites() - 1 - last)) / self.shards;
        if games.saturating_mul(LOOKS_PER_GAME) < u64::from(end - first) {
            return Sifted::All;
        }
        let was_begun = begun.is_some();
        let mut shortlist = begun.unwrap_or_else(|| {
            // Later stems of the family may end on a lower site, but not lower than this.
            let begins = family.classes.into_iter().flatten().map(|class| study.members(class)[0]);
            let from =
                study.first_class_above(begins.chain(stem.first().copied()).max().unwrap_or(0));
            Shortlist { needed, surveyed: from..from, entries: Vec::new() }
        });
        let work_before = self.surveyor.work;
        self.extend(&family, count, &mut shortlist);
        let is_finished = shortlist.surveyed.end == end;
        keep(&mut self.kept, &shortlist);
        if count > 1 || was_begun || self.surveyor.work - work_before > WORK_WORTH_KEEPING {
            let can_recur = |family: &Family| {
                let ends = family.classes.into_iter().flatten().map(|it| study.members(it).last());
                ends.chain(family.still.iter().map(Some)).all(|site| site >= stem.first())
            };
            study.memo.keep(family, shortlist, can_recur);
        }
        if is_finished { Sifted::Only(&self.kept) } else { Sifted::Unfinished }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drops::Waterdrop;
    use crate::layout::Point;
    use crate::search::space::Space;

    #[test]
    fn a_shortlist_that_begins_far_below_the_stem_is_finished_over_several_calls() {
        // Full waterdrops in every other row, so that all reactions meet and each survey is costly.
        let points = (1..=12).flat_map(|row| (1..=12).map(move |at| Point::new(2 * row, 2 * at)));
        let drops = points.map(|point| Waterdrop { point, size: 4 }).collect();
        let board = Board::new(100, 41, drops, 10_000);
        let space = Space::new(board.empty_cells().collect(), Vec::new(), 3, None).unwrap();
        let study = Study::new(&board, &space).unwrap();
        let goal = Goal::of(&crate::search::figures::drops::TABLE, Objective::Survival);
        let mut sieve = DropsSieve::new(&board, &study, &goal, Objective::Survival, 1);

        let stem = [Point::new(2, 30), Point::new(100, 39)].map(|point| space.site(point).unwrap());
        let floor = Key::LOWEST.next();
        let unfinished = |_: &u32| matches!(sieve.sift(&stem, floor), Sifted::Unfinished);
        let calls = (0..1_000).take_while(unfinished).count();
        assert!((1..1_000).contains(&calls), "{calls}");
    }
}
