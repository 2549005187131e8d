//! The classes of a search's free cells, and what each does by itself.

use super::board::Board;
use super::classes::Class;
use super::outline::Outline;
use super::survey::Surveyor;
use crate::layout::Point;

/// A board with more classes, or whose lone reactions take more work, would be slow to catalogue
/// and is far too large to prove. Either limit takes about a fifth of a second.
const MOST_CLASSES: usize = 1 << 18;
const MOST_WORK: u64 = 1 << 22;

pub(crate) struct Catalogue {
    /// In the order of their last members.
    pub classes: Vec<Class>,
    /// Each class's cells, by their ascending numbers in the list.
    pub members: Vec<Vec<u32>>,
    pub outlines: Vec<Outline>,
    /// For each cell in the list.
    pub class_of: Vec<u32>,
    /// A cell with targets both across and down is alone in its class. But each of its two arms
    /// has the same targets as those of its neighbours, and these are the classes of arms.
    pub arms: Vec<(Class, Outline)>,
    /// For each class.
    pub arms_of: Vec<Option<[u32; 2]>>,
}

impl Catalogue {
    /// `cells` are empty and ascending.
    pub fn new(board: &Board, cells: &[Point]) -> Option<Self> {
        let mut sorted =
            Class::sort(cells.iter().map(|&cell| Class::of_one(board, cell)), MOST_CLASSES)?;
        sorted.sort_unstable_by_key(|(_, members)| members.last().copied());
        let (classes, members): (Vec<_>, Vec<_>) = sorted.into_iter().unzip();
        let class_of = owners(members.iter(), cells.len());

        let arms = Class::sort(classes.iter().filter_map(Class::arms).flatten(), usize::MAX)?;
        let count = arms.iter().map(|(_, members)| members.len()).sum();
        let mut arm_numbers = owners(arms.iter().map(|(_, members)| members), count).into_iter();
        let arms_of = (classes.iter())
            .map(|class| {
                class.arms().and_then(|_| Some([arm_numbers.next()?, arm_numbers.next()?]))
            })
            .collect();

        let mut surveyor = Surveyor::new(board);
        let mut outline = |class: &Class| {
            let outline = surveyor.outline(&[], [&Class::INERT, &Class::INERT, class]);
            outline.filter(|_| surveyor.work < MOST_WORK)
        };
        let outlines = classes.iter().map(&mut outline).collect::<Option<_>>()?;
        let arms =
            arms.iter().map(|(arm, _)| Some((*arm, outline(arm)?))).collect::<Option<_>>()?;
        Some(Self { classes, members, outlines, class_of, arms, arms_of })
    }
}

/// For each of `count` numbers, the list that has it.
fn owners<'a>(lists: impl Iterator<Item = &'a Vec<u32>>, count: usize) -> Vec<u32> {
    let mut owners = vec![0; count];
    for (list, owner) in lists.zip(0..) {
        list.iter().for_each(|&number| owners[number as usize] = owner);
    }
    owners
}
