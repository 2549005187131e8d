//! The drops board. On a large one, each mark stands for a block of cells.

use anstyle::{AnsiColor, Style};

use super::grid::{Axis, FAINT, Grid, Mark, arrange, legend};
use crate::drops::{Board, Fate};
use crate::layout::{Layout, Point};
use crate::replay::{Heading, SmallDrop};

const START: Style = AnsiColor::Magenta.on_default().bold();
const WATER: Style = AnsiColor::Cyan.on_default().bold();
const FLYING: Style = AnsiColor::Yellow.on_default().bold();
const CRACKED: Style = AnsiColor::Red.on_default();

/// The most marks along a side, at two characters each.
const MOST_MARKS: usize = 36;
const BLOCK_SIDES: [usize; 10] = [1, 2, 3, 4, 5, 10, 15, 20, 25, 30];

/// What a block holds. The last in this order is the one drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    Nothing,
    Forbidden,
    Cracked,
    Water(u8),
    ManyWaters,
    Flying(Heading),
    ManyFlying,
    Start,
}

impl Content {
    fn and(self, other: Self) -> Self {
        if matches!((self, other), (Self::Water(_), Self::Water(_))) {
            Self::ManyWaters
        } else if matches!((self, other), (Self::Flying(a), Self::Flying(b)) if a != b) {
            Self::ManyFlying
        } else {
            self.max(other)
        }
    }

    fn mark(self) -> Mark {
        match self {
            Self::Flying(Heading::West) => Mark::new('<', FLYING),
            Self::Flying(Heading::East) => Mark::new('>', FLYING),
            Self::Flying(Heading::North) => Mark::new('^', FLYING),
            Self::Flying(Heading::South) => Mark::new('v', FLYING),
            Self::Water(size) => Mark::new(size, WATER),
            Self::Nothing
            | Self::Forbidden
            | Self::Cracked
            | Self::ManyWaters
            | Self::ManyFlying
            | Self::Start => self.key().map_or_else(Mark::empty, |(mark, _)| mark),
        }
    }

    fn key(self) -> Option<(Mark, &'static str)> {
        Some(match self {
            Self::Nothing => return None,
            Self::Forbidden => (Mark::new('x', FAINT), "forbidden"),
            Self::Cracked => (Mark::new('*', CRACKED), "cracked"),
            Self::Flying(_) => (Mark::new("<>^v", FLYING), "small drop"),
            Self::ManyFlying => (Mark::new('+', FLYING), "small drops crossing"),
            Self::Water(_) => (Mark::new("1-4", WATER), "waterdrop of that size"),
            Self::ManyWaters => (Mark::new('#', WATER), "several waterdrops"),
            Self::Start => (Mark::new('S', START), "start"),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scale {
    /// In blocks, if a terminal needs that.
    Fitted,
    Whole,
}

pub(crate) struct Pond<'a> {
    pub board: &'a Board,
    pub starts: &'a Layout,
    pub forbidden: &'a [Point],
    pub scale: Scale,
}

impl Pond<'_> {
    pub fn alone(&self) -> String {
        let before = self.before();
        arrange(&self.grid("", &before), None) + &self.key(before)
    }

    /// The layout beside a later state, with the waterdrops' fates in the board's order.
    pub fn with_state(&self, title: &str, fates: &[Fate], flying: &[SmallDrop]) -> String {
        let waterdrops = self.board.waterdrops().iter().zip(fates);
        let waterdrops = waterdrops.map(|(waterdrop, fate)| match *fate {
            Fate::Whole { size } => (waterdrop.point, Content::Water(size)),
            Fate::Cracked { .. } => (waterdrop.point, Content::Cracked),
        });
        let flying = flying.iter().map(|small| (small.point, Content::Flying(small.heading)));
        let (before, after) = (self.before(), self.blocks(waterdrops.chain(flying)));
        let drawing = arrange(&self.grid("Layout", &before), Some(&self.grid(title, &after)));
        drawing + &self.key([before, after].concat())
    }

    fn before(&self) -> Vec<Content> {
        let waterdrops = self.board.waterdrops().iter();
        let waterdrops =
            waterdrops.map(|waterdrop| (waterdrop.point, Content::Water(waterdrop.size)));
        let starts = self.starts.points().iter().map(|&point| (point, Content::Start));
        let forbidden = self.forbidden.iter().map(|&point| (point, Content::Forbidden));
        self.blocks(waterdrops.chain(starts).chain(forbidden))
    }

    fn blocks(&self, things: impl Iterator<Item = (Point, Content)>) -> Vec<Content> {
        let [rows, columns] = self.axes();
        let mut blocks = vec![Content::Nothing; rows.count * columns.count];
        for (point, content) in things {
            let index = rows.index(point.row) * columns.count + columns.index(point.column);
            blocks[index] = blocks[index].and(content);
        }
        blocks
    }

    fn axes(&self) -> [Axis; 2] {
        [self.board.rows(), self.board.columns()].map(usize::from).map(|cells| {
            let fits = BLOCK_SIDES
                .into_iter()
                .find(|side| self.scale == Scale::Whole || cells <= side * MOST_MARKS);
            let step = fits.unwrap_or(cells.div_ceil(MOST_MARKS));
            Axis { first: 1, step, count: cells.div_ceil(step) }
        })
    }

    fn grid(&self, title: &str, blocks: &[Content]) -> Grid {
        let [rows, columns] = self.axes();
        let pitch = if columns.count * 3 <= MOST_MARKS * 2 && columns.step == 1 { 3 } else { 2 };
        let marks = blocks.iter().map(|content| content.mark()).collect();
        Grid { title: title.into(), rows, columns, pitch, marks }
    }

    /// Explains only what was drawn.
    fn key(&self, mut drawn: Vec<Content>) -> String {
        drawn.sort_unstable_by(|a, b| b.cmp(a));
        drawn.dedup_by_key(|content| std::mem::discriminant(content));
        let mut key = legend(drawn.into_iter().filter_map(Content::key));
        let [rows, columns] = self.axes().map(|axis| axis.step);
        if rows * columns > 1 {
            key += &format!("  Each mark is a block of {rows}×{columns} cells.\n");
        }
        key
    }
}
