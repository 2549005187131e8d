//! What surveys have found, shared by all threads and kept across a checkpoint's pauses.

use std::sync::RwLock;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::promise::Promise;
use crate::search::space::Site;

/// In entries of a shortlist, of 16 bytes each.
const CAPACITY: usize = 1 << 23;
/// What a shortlist weighs before its first entry.
const OVERHEAD: usize = 8;

/// The stems that share a shortlist. Inert starts are left out.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Family {
    /// Those before the last two.
    pub still: SmallVec<[Site; 4]>,
    /// Of the last two, in ascending order.
    pub classes: [Option<u32>; 2],
}

/// The classes that might complete a family's stems well enough.
#[derive(Clone, Default)]
pub(super) struct Shortlist {
    pub needed: Promise,
    /// The classes that have been looked at.
    pub surveyed: std::ops::Range<u32>,
    /// Those of them that promise what is needed, in ascending order.
    pub entries: Vec<(u32, Promise)>,
}

impl Shortlist {
    /// Whether it has left out nothing from `class` on that promises what is `needed`, as far as
    /// it has got. That may not be as far as `class` yet.
    pub fn serves(&self, class: u32, needed: Promise) -> bool {
        self.needed <= needed && self.surveyed.start <= class
    }

    /// The promise of `class` if that is known, or one below what is `needed` if it falls short.
    pub fn promise_of(&self, class: u32, needed: Promise) -> Option<Promise> {
        (self.needed <= needed && self.surveyed.contains(&class)).then(|| {
            let place = self.entries.binary_search_by_key(&class, |&(class, _)| class);
            place.map_or(Promise::default(), |place| self.entries[place].1)
        })
    }

    fn weight(&self) -> usize {
        OVERHEAD + self.entries.len()
    }
}

#[derive(Default)]
pub(super) struct Memo(RwLock<Shelf>);

#[derive(Default)]
struct Shelf {
    shortlists: FxHashMap<Family, Shortlist>,
    weight: usize,
}

impl Memo {
    pub fn read<T>(
        &self,
        family: &Family,
        read: impl FnOnce(&Shortlist) -> Option<T>,
    ) -> Option<T> {
        self.0.read().expect("no worker panics").shortlists.get(family).and_then(read)
    }

    /// When it is full it forgets the families that cannot recur, or else all.
    pub fn keep(&self, family: Family, shortlist: Shortlist, can_recur: impl Fn(&Family) -> bool) {
        let Shelf { shortlists, weight } = &mut *self.0.write().expect("no worker panics");
        if *weight > CAPACITY {
            shortlists.retain(|family, _| can_recur(family));
            *weight = shortlists.values().map(Shortlist::weight).sum();
            if *weight > CAPACITY / 4 * 3 {
                shortlists.clear();
                *weight = 0;
            }
        }
        *weight += shortlist.weight();
        *weight -= shortlists.insert(family, shortlist).map_or(0, |old| old.weight());
    }
}
