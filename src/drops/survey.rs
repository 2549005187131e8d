//! What all the ways to take a start from each of three classes can achieve, from few games.

#[cfg(test)]
mod tests;

use super::board::Board;
use super::classes::{Class, MOST_PLACES};
use super::course::{Course, Tracer};
use super::leeway::{Leeway, SLIDING, STILL, delayed};
use super::outline::{Bounds, Outline};
use crate::bits::ones;

/// A survey gives up after this much `work`, about a tenth of a second.
const MOST_WORK: u64 = 1 << 22;
/// What a game costs before its first flight, in flights.
const WORK_PER_GAME: u64 = 8;

pub(crate) struct Surveyor {
    tracer: Tracer,
    /// By the places of two starts, those of the third that no course has covered yet.
    uncovered: Box<[[u64; MOST_PLACES]]>,
    /// A measure of the time spent so far that is the same on every machine.
    pub work: u64,
}

impl Surveyor {
    pub fn new(board: &Board) -> Self {
        let uncovered = vec![[0; MOST_PLACES]; MOST_PLACES].into();
        Self { tracer: Tracer::new(board), uncovered, work: 0 }
    }

    /// Reports bounds, of which one holds for each game of the `still` starts and a member of each
    /// class. Says whether it covered them all before it gave up.
    pub fn survey(
        &mut self,
        still: &[Class],
        classes: [&Class; SLIDING],
        mut report: impl FnMut(Bounds),
    ) -> bool {
        self.cover(still, classes, |bounds, _| report(bounds))
    }

    /// What holds for all those games together, unless it gave up.
    pub fn outline(&mut self, still: &[Class], classes: [&Class; SLIDING]) -> Option<Outline> {
        let mut outline = Outline::EMPTY;
        let note = |bounds, tracer: &Tracer| outline.add(bounds, tracer.growth());
        self.cover(still, classes, note).then_some(outline)
    }

    /// Plays the first uncovered game, and covers all that take its course, until none is left.
    fn cover(
        &mut self,
        still: &[Class],
        mut classes: [&Class; SLIDING],
        mut report: impl FnMut(Bounds, &Tracer),
    ) -> bool {
        if classes.iter().all(|class| class.places == 1) {
            let Some(course) = self.play(still, classes, [0; SLIDING]) else { return false };
            report(bounds(&course, [0; SLIDING], [1; SLIDING]), &self.tracer);
            return true;
        }
        // The last class is covered a word at a time.
        classes.sort_unstable_by_key(|class| class.places.count_ones());
        let (places, most_work) = (classes.map(|class| class.places), self.work + MOST_WORK);
        let pairs = || ones(places[0]).flat_map(|x| ones(places[1]).map(move |y| (x, y)));
        pairs().for_each(|(x, y)| self.uncovered[x as usize][y as usize] = places[2]);
        for (x, y) in pairs() {
            while let Some(z) = ones(self.uncovered[x as usize][y as usize]).next() {
                if self.work > most_work {
                    return false;
                }
                let played = [x, y, z];
                let Some(course) = self.play(still, classes, played) else { return false };
                let covered = self.strike_off(places, played, &self.tracer.leeway(&course));
                report(bounds(&course, played, covered), &self.tracer);
            }
        }
        true
    }

    fn play(
        &mut self,
        still: &[Class],
        classes: [&Class; SLIDING],
        places: [u32; SLIDING],
    ) -> Option<Course> {
        let sliding = classes.iter().zip(places).enumerate().map(|(start, (class, place))| {
            (class.links_at(place), (class.places > 1).then_some(start))
        });
        let course =
            self.tracer.play(still.iter().map(|it| (it.links_at(0), None)).chain(sliding))?;
        self.work += WORK_PER_GAME + self.tracer.work(&course);
        Some(course)
    }

    /// Gives, for each start, its places in the games that are newly covered.
    fn strike_off(
        &mut self,
        places: [u64; SLIDING],
        played: [u32; SLIDING],
        leeway: &Leeway,
    ) -> [u64; SLIDING] {
        let slide = |start: usize, place: u32| place as i32 - played[start] as i32;
        let mut covered = [0; SLIDING];
        for x in ones(places[0] & leeway.places(played[0], &[])) {
            for y in ones(places[1] & leeway.places(played[1], &[slide(0, x)])) {
                let uncovered = &mut self.uncovered[x as usize][y as usize];
                let new = *uncovered & leeway.places(played[2], &[slide(0, x), slide(1, y)]);
                *uncovered ^= new;
                covered[0] |= u64::from(new != 0) << x;
                covered[1] |= u64::from(new != 0) << y;
                covered[2] |= new;
                self.work += 1;
            }
        }
        covered
    }
}

/// For the games that take the course of the one `played`, within the `covered` places.
fn bounds(course: &Course, played: [u32; SLIDING], covered: [u64; SLIDING]) -> Bounds {
    let still = course.last_cracks[STILL].max(0);
    let (mut shortest, mut longest) = (still, still);
    for start in 0..SLIDING {
        let least = covered[start].trailing_zeros() as i32 - played[start] as i32;
        let most = covered[start].ilog2() as i32 - played[start] as i32;
        let [later, sooner] = [0, 1].map(|side| course.last_cracks[delayed(start) ^ side]);
        shortest = shortest.max(later + least).max(sooner - most);
        longest = longest.max(later + most).max(sooner - least);
    }
    Bounds { shortest: shortest as u32, longest: longest as u32, most_cracked: course.cracked }
}
