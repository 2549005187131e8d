//! Scoring layouts that the caller has.

use std::ops::ControlFlow;

use crate::layout::Layout;
use crate::scenario::{Error, Scenario};
use crate::search::{Outcome, score_all};

impl Scenario {
    /// Plays one layout, of any size, on this thread.
    ///
    /// A layout that [breaks](Self::breaks) a rule of the scenario is played too.
    ///
    /// ```
    /// use antmill::{Outcome, Scenario};
    ///
    /// let scenario = Scenario::from_toml(
    ///     "game = 'drops'
    ///      rows = 4
    ///      cols = 4
    ///      drops = [[2, 1, 4], [2, 3, 3], [2, 4, 4], [3, 1, 2], [4, 3, 4]]",
    /// )?;
    /// let Outcome::Drops(reaction) = scenario.score(&"[[4,4]]".parse()?)? else {
    ///     unreachable!("the game is drops");
    /// };
    /// assert_eq!((reaction.survival, reaction.cracked), (5, 4));
    /// # Ok::<(), antmill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the layout has too many points, or one where no tower or start can stand.
    pub fn score(&self, layout: &Layout) -> Result<Outcome, Error> {
        self.check_playable(layout).map_err(Error::new)?;
        Ok(self.problem().play(layout))
    }

    /// Plays many layouts, much faster than [`score`](Self::score) would one by one, and gives
    /// their outcomes in the same order.
    ///
    /// It uses all cores and the fastest engine, unless the scenario's `[search]` table sets
    /// `threads` or `engine`.
    ///
    /// ```
    /// use antmill::{Layout, Scenario};
    ///
    /// let scenario = Scenario::from_toml("game = 'ants'\nn = 4\nm = 4\ndamage = 5\nrange = 2")?;
    /// let layouts: Vec<Layout> = (1..4).map(|at| Layout::from_iter([[at, at]])).collect();
    /// let outcomes = scenario.score_all(&layouts)?;
    /// assert_eq!(outcomes[2], scenario.score(&layouts[2])?);
    /// # Ok::<(), antmill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `score` would refuse one of the layouts, the CPU lacks the engine, or no thread starts.
    pub fn score_all(&self, layouts: &[Layout]) -> Result<Vec<Outcome>, Error> {
        self.check_all_playable(layouts)?;
        let effort = self.defaults().effort()?;
        let scores =
            score_all(&*self.problem(), layouts, &effort, &mut |_| ControlFlow::Continue(()));
        Ok(scores.map_err(Error::new)?.outcomes)
    }

    pub(super) fn check_all_playable(&self, layouts: &[Layout]) -> Result<(), Error> {
        layouts.iter().enumerate().try_for_each(|(index, layout)| {
            let blame = |cause| Error::new(format!("the layout at index {index}: {cause}"));
            self.check_playable(layout).map_err(blame)
        })
    }
}
