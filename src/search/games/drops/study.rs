//! What the sieves of one scenario share.

use super::memo::Memo;
use crate::drops::{Board, Catalogue, Class};
use crate::layout::Point;
use crate::search::space::{Site, Space};

pub(super) struct Study {
    /// The fixed points, and then the free ones.
    points: Vec<Point>,
    pub catalogue: Catalogue,
    pub fixed: Vec<Class>,
    pub memo: Memo,
}

impl Study {
    pub fn new(board: &Board, space: &Space) -> Option<Self> {
        let points: Vec<Point> = all_points(space).collect();
        let fixed: Vec<_> = space.points(&[]).map(|cell| Class::of_one(board, cell)).collect();
        let catalogue = Catalogue::new(board, &points[fixed.len()..])?;
        Some(Self { points, catalogue, fixed, memo: Memo::default() })
    }

    pub fn is_of(&self, space: &Space) -> bool {
        self.sites() == space.sites() && all_points(space).eq(self.points.iter().copied())
    }

    pub fn sites(&self) -> Site {
        self.catalogue.class_of.len() as Site
    }

    pub fn point(&self, site: Site) -> Point {
        self.points[self.fixed.len() + site as usize]
    }

    pub fn class(&self, class: Option<u32>) -> &Class {
        class.map_or(&Class::INERT, |class| &self.catalogue.classes[class as usize])
    }

    /// `None` for an inert site.
    pub fn class_of(&self, site: Site) -> Option<u32> {
        Some(self.catalogue.class_of[site as usize]).filter(|&it| !self.class(Some(it)).is_inert())
    }

    pub fn members(&self, class: u32) -> &[Site] {
        &self.catalogue.members[class as usize]
    }

    /// The first class that has a site above this one. So have all after it.
    pub fn first_class_above(&self, site: Site) -> u32 {
        self.catalogue.members.partition_point(|members| members.last() <= Some(&site)) as u32
    }
}

fn all_points(space: &Space) -> impl Iterator<Item = Point> {
    space.points(&[]).chain((0..space.sites()).map(|site| space.point(site)))
}
