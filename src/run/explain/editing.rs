//! What someone who changes a layout by hand asks: may I, what would it score, and what is best?

use super::change::{Candidates, Change, has_room};
use super::portions::Portions;
use super::variants::Variant;
use crate::layout::{Layout, Point};
use crate::run::control::Control;
use crate::scenario::{Breach, Error, Result, Scenario};
use crate::wording::counted;

impl Scenario {
    /// The layout after one legal change. A rule that the layout breaks already forbids nothing,
    /// since it may take several changes to mend.
    ///
    /// It fails if the layout cannot be played or the change is illegal, with the reason.
    pub fn change(&self, layout: &Layout, change: Change) -> Result<Layout> {
        let changed = change.apply(layout);
        let blocks = |layout| self.breaks(layout) == Some(Breach::BlocksPath);
        self.check_source(layout, change.from).map_err(Error::new)?;
        if let Some(to) = change.to {
            self.check_target(layout, to).map_err(Error::new)?;
            if blocks(&changed) && !blocks(layout) {
                let cause =
                    format!("a tower on {to} would block the path from the nest to the cake");
                return Err(Error::new(cause));
            }
        }
        Ok(changed)
    }

    /// Whether this point may leave, or for `None` whether a new one may come.
    fn check_source(&self, layout: &Layout, from: Option<Point>) -> Result<(), String> {
        self.check_playable(layout)?;
        let piece = self.game().piece();
        let copies = |from| layout.points().iter().filter(|&&point| point == from).count();
        match from {
            None if has_room(self, layout) => Ok(()),
            None => {
                let most = self.count().unwrap_or(self.game().most_points());
                let most = counted(most as u64, piece);
                Err(format!("the scenario allows {most}: move one, or remove one first"))
            }
            Some(from) if copies(from) == 0 => Err(format!("there is no {piece} on {from}")),
            Some(from) if copies(from) == 1 && self.fixed().contains(from) => {
                Err(format!("the {piece} on {from} is fixed by the scenario"))
            }
            Some(_) => Ok(()),
        }
    }

    fn check_target(&self, layout: &Layout, to: Point) -> Result<(), String> {
        self.field().check_usable(to)?;
        if layout.contains(to) {
            Err(format!("{to} already has a {}", self.game().piece()))
        } else if self.forbidden().contains(to) {
            Err(format!("{to} is forbidden by the scenario"))
        } else {
            Ok(())
        }
    }

    /// Scores every legal place for the point `from`, or for a new one. `take` gets them a portion
    /// at a time, with the share that is done.
    ///
    /// It fails if the point may not move or come, and as for [`score_all`](Self::score_all).
    pub fn score_places(
        &self,
        layout: &Layout,
        from: Option<Point>,
        control: Control,
        mut take: impl FnMut(&[Variant], f64),
    ) -> Result {
        self.check_source(layout, from).map_err(Error::new)?;
        self.score_live(layout, &Candidates::places_for(from, self, layout), control, &mut take)
    }

    /// Like [`score_places`](Self::score_places) for every change, but `take` gets only the best
    /// so far.
    pub fn find_best_change(
        &self,
        layout: &Layout,
        control: Control,
        mut take: impl FnMut(Option<Variant>, f64),
    ) -> Result {
        self.check_playable(layout).map_err(Error::new)?;
        let (goal, mut best) = (self.goal(), None);
        let order = |a: &Variant, b: &Variant| {
            goal.compare(b.outcome, a.outcome).then_with(|| a.change.tie_break(b.change))
        };
        self.score_live(layout, &Candidates::all(self, layout), control, &mut |scored, share| {
            best = scored.iter().copied().chain(best).min_by(order);
            take(best, share);
        })
    }

    fn score_live(
        &self,
        layout: &Layout,
        candidates: &Candidates,
        mut control: Control,
        take: &mut dyn FnMut(&[Variant], f64),
    ) -> Result {
        let mut portions = Portions::new(self, layout, candidates, &mut control)?;
        portions.is_live = true;
        portions.score(&mut control, take).map(drop)
    }
}
