//! The layouts that a search may try.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use smallvec::SmallVec;

use crate::ants::{Map, PointSet, SmallMap};
use crate::bits::ones;
use crate::layout::{Layout, Point};

/// The number of a free point.
pub(super) type Site = u32;
/// The free points that a layout uses, in ascending order. The judge's 20 towers fit inline.
pub(super) type Pick = SmallVec<[Site; 20]>;

const NO_SITE: Site = Site::MAX;
/// A draw fails this often only if fewer than about one pick in 10,000 will do.
pub(super) const UNIFORM_TRIES: usize = 100_000;

/// Why a scenario has no legal layout. `most` is the largest count without that fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoLayout {
    TooManyFixed,
    TooFewPoints { most: usize },
    FixedBlockPath,
    NoPathLeft { most: usize },
}

/// Every way to add some free points to the fixed ones. At least one is legal.
#[derive(Clone, Debug)]
pub(crate) struct Space {
    free: Vec<Point>,
    /// By `row · stride + column`, each point's site or `NO_SITE`.
    sites: Vec<Site>,
    stride: usize,
    fixed: Vec<Point>,
    picks: usize,
    /// The map whose path must stay open, and the fixed points on it.
    path: Option<(Map, PointSet)>,
    small_map: Option<SmallMap>,
}

impl Space {
    /// `free` is ascending, and `count` includes the fixed points.
    pub fn new(
        free: Vec<Point>,
        fixed: Vec<Point>,
        count: usize,
        path: Option<Map>,
    ) -> Result<Self, NoLayout> {
        let picks = count.checked_sub(fixed.len()).ok_or(NoLayout::TooManyFixed)?;
        let small_map = path.and_then(SmallMap::new);
        let path = path.map(|map| (map, fixed.iter().copied().collect()));
        let stride = free.iter().map(|point| usize::from(point.column) + 1).max().unwrap_or(0);
        let mut sites =
            vec![NO_SITE; free.last().map_or(0, |last| usize::from(last.row) + 1) * stride];
        for (point, site) in free.iter().zip(0..) {
            sites[usize::from(point.row) * stride + usize::from(point.column)] = site;
        }
        let space = Self { free, sites, stride, fixed, picks, path, small_map };
        let room = space.room(&[], 0..space.sites()).ok_or(NoLayout::FixedBlockPath)?;
        let most = space.fixed.len() + room;
        if count <= most {
            Ok(space)
        } else if picks <= space.free.len() {
            Err(NoLayout::NoPathLeft { most })
        } else {
            Err(NoLayout::TooFewPoints { most: space.fixed.len() + space.free.len() })
        }
    }

    /// The ways to pick the points, legal or not.
    pub fn ways(&self) -> f64 {
        binomial(self.free.len(), self.picks)
    }

    /// The share of the ways that are legal, estimated from a sample.
    pub fn legal_share(&self) -> f64 {
        const SAMPLE: u32 = 2_000;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let legal = (0..SAMPLE).filter(|_| self.is_legal(&self.any_pick(&mut rng))).count();
        legal.max(1) as f64 / f64::from(SAMPLE)
    }

    /// Random legal layouts, the same on every call.
    pub fn sample(&self, count: usize) -> Vec<Layout> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let picks = (0..count).map(|_| self.any_pick(&mut rng));
        picks.filter(|pick| self.is_legal(pick)).map(|pick| self.layout(&pick)).collect()
    }

    /// Endless independent draws from the legal layouts.
    pub fn random_layouts(self, seed: u64) -> impl Iterator<Item = Layout> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        std::iter::repeat_with(move || self.layout(&self.uniform_pick(&mut rng)))
    }

    /// Whether `layout` is one of the legal layouts.
    pub fn allows(&self, layout: &Layout) -> bool {
        self.pick_of(layout).is_some()
    }

    fn pick_of(&self, layout: &Layout) -> Option<Pick> {
        let mut pick = Pick::with_capacity(layout.len());
        pick.extend(layout.points().iter().filter_map(|&point| self.site(point)));
        pick.dedup();
        let is_whole = layout.len() == self.picks + self.fixed.len()
            && self.fixed.iter().all(|&point| layout.contains(point));
        (is_whole && pick.len() == self.picks && self.is_legal(&pick)).then_some(pick)
    }

    pub(super) fn sites(&self) -> Site {
        self.free.len() as Site
    }

    /// How many sites a layout uses.
    pub fn picks(&self) -> usize {
        self.picks
    }

    #[inline]
    pub(super) fn point(&self, site: Site) -> Point {
        self.free[site as usize]
    }

    #[inline]
    pub(super) fn site(&self, point: Point) -> Option<Site> {
        let (row, column) = (usize::from(point.row), usize::from(point.column));
        self.sites
            .get(row * self.stride + column)
            .copied()
            .filter(|&site| site != NO_SITE && column < self.stride)
    }

    /// The points of a layout, in no particular order.
    pub(super) fn points(&self, pick: &[Site]) -> impl Iterator<Item = Point> {
        self.fixed.iter().copied().chain(pick.iter().map(|&site| self.point(site)))
    }

    pub(super) fn layout(&self, pick: &[Site]) -> Layout {
        self.points(pick).collect()
    }

    pub(super) fn all_are_legal(&self) -> bool {
        self.path.is_none()
    }

    pub(super) fn is_legal(&self, pick: &[Site]) -> bool {
        self.path.is_none_or(|(map, fixed)| map.has_path(&self.with(fixed, pick.iter().copied())))
    }

    /// The map whose path must stay open, if it is small.
    pub(super) fn small_map(&self) -> Option<&SmallMap> {
        self.small_map.as_ref()
    }

    /// How many of the `undecided` sites can join `taken`, or `None` if `taken` blocks the path.
    pub(super) fn room(
        &self,
        taken: &[Site],
        undecided: impl ExactSizeIterator<Item = Site>,
    ) -> Option<usize> {
        let count = undecided.len();
        let Some((map, fixed)) = self.path else { return Some(count) };
        let towers = self.with(fixed, taken.iter().copied());
        Some(count - map.cheapest_path(&towers, &self.with(PointSet::default(), undecided))?)
    }

    /// A legal pick, uniform unless nearly every pick blocks the path.
    pub(super) fn random_pick(&self, rng: &mut impl Rng) -> Pick {
        self.draw(16, rng)
    }

    /// A legal pick, uniform unless fewer than about one pick in 10,000 is legal.
    pub(super) fn uniform_pick(&self, rng: &mut impl Rng) -> Pick {
        self.draw(UNIFORM_TRIES, rng)
    }

    fn draw(&self, tries: usize, rng: &mut impl Rng) -> Pick {
        let drawn = (0..tries).map(|_| self.any_pick(rng)).find(|pick| self.is_legal(pick));
        drawn.unwrap_or_else(|| self.pick_near(&Layout::default(), rng))
    }

    /// A legal pick that keeps as many of the layout's points as fit, and is otherwise random.
    pub(super) fn pick_near(&self, layout: &Layout, rng: &mut impl Rng) -> Pick {
        if let Some(pick) = self.pick_of(layout) {
            return pick;
        }
        let mut wanted: Pick = layout.points().iter().filter_map(|&at| self.site(at)).collect();
        wanted.dedup();
        wanted.shuffle(rng);
        if self.all_are_legal() {
            wanted.truncate(self.picks);
            wanted.sort_unstable();
            return self.filled(wanted, rng);
        }
        let mut undecided: Pick = (0..self.sites()).filter(|site| !wanted.contains(site)).collect();
        undecided.shuffle(rng);
        undecided.extend(wanted);
        self.greedy_pick(undecided)
    }

    /// `vector` has a number for each site, and the largest are taken first.
    pub fn decode(&self, vector: &[f64]) -> Result<Layout, String> {
        if vector.len() != self.free.len() {
            let (wanted, given) = (self.free.len(), vector.len());
            return Err(format!("needs {wanted} numbers, one for each free point, not {given}"));
        }
        if let Some(index) = vector.iter().position(|number| number.is_nan()) {
            return Err(format!("has no number at index {index}"));
        }
        let mut sites: Pick = (0..self.sites()).rev().collect();
        // Adding zero makes -0 equal to it.
        sites.sort_by(|&a, &b| (vector[a as usize] + 0.0).total_cmp(&(vector[b as usize] + 0.0)));
        Ok(self.layout(&self.greedy_pick(sites)))
    }

    /// Takes all the sites from the last, and passes over each that would leave no legal pick.
    fn greedy_pick(&self, mut undecided: Pick) -> Pick {
        let mut pick = Pick::with_capacity(self.picks);
        while pick.len() < self.picks {
            pick.extend(undecided.pop());
            let room = self.room(&pick, undecided.iter().copied());
            if room.is_none_or(|room| pick.len() + room < self.picks) {
                pick.pop();
            }
        }
        pick.sort_unstable();
        pick
    }

    /// Legal or not.
    pub(super) fn any_pick(&self, rng: &mut impl Rng) -> Pick {
        let mut pick = Pick::with_capacity(self.picks);
        if self.sites() > 4 * u64::BITS {
            return self.filled(pick, rng);
        }
        // The same draws, in a third of the time: bits sort with no branch to miss.
        let (mut taken, mut count) = ([0_u64; 4], 0);
        while count < self.picks {
            let site = rng.random_range(0..self.sites());
            let (word, bit) = (&mut taken[site as usize / 64 % 4], 1 << (site % 64));
            count += usize::from(*word & bit == 0);
            *word |= bit;
        }
        for (first, bits) in (0..).step_by(64).zip(taken) {
            ones(bits).for_each(|bit| pick.push(first + bit));
        }
        pick
    }

    fn filled(&self, mut pick: Pick, rng: &mut impl Rng) -> Pick {
        while pick.len() < self.picks {
            let site = rng.random_range(0..self.sites());
            if let Err(place) = pick.binary_search(&site) {
                pick.insert(place, site);
            }
        }
        pick
    }

    fn with(&self, mut set: PointSet, sites: impl Iterator<Item = Site>) -> PointSet {
        sites.for_each(|site| set.insert(self.point(site)));
        set
    }
}

/// `n` choose `k`, exact up to about 10¹⁴.
pub(super) fn binomial(n: usize, k: usize) -> f64 {
    let Some(rest) = n.checked_sub(k) else { return 0.0 };
    (0..k.min(rest)).fold(1.0, |ways, taken| ways * (n - taken) as f64 / (taken + 1) as f64)
}
