//! Drawing, scoring and ranking layouts outside a search.

use std::time::Instant;

use crate::layout::Layout;
use crate::run::{self, Outcome, Unobserved};
use crate::scenario::{Breach, Error, Scenario, SearchOptions};

/// One layout's place in a list that [`Scenario::rank`] has sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placing {
    /// Where the layout is in the list that was given, from 0.
    pub index: usize,
    /// Its figures.
    pub outcome: Outcome,
    /// The rule of the scenario that it breaks, which ranks it after every legal layout.
    pub breach: Option<Breach>,
}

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
        Ok(run::score(self, layouts, SearchOptions::default(), &mut Unobserved)?
            .0
            .into_iter()
            .flatten()
            .collect())
    }

    /// Plays many layouts and sorts them as `antmill score` does, best first.
    ///
    /// ```
    /// let scenario =
    ///     antmill::Scenario::from_toml("game = 'ants'\nn = 3\nm = 5\ndamage = 1\nrange = 2")?;
    /// let plans = ["[[0,1],[1,0]]".parse()?, "[]".parse()?, "[[2,2]]".parse()?];
    /// let ranked = scenario.rank(&plans)?;
    /// assert_eq!((ranked[0].index, ranked[2].index), (2, 0));
    /// assert_eq!(ranked[2].breach, Some(antmill::Breach::BlocksPath));
    /// # Ok::<(), antmill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`score_all`](Self::score_all).
    pub fn rank(&self, layouts: &[Layout]) -> Result<Vec<Placing>, Error> {
        self.check_all_playable(layouts)?;
        let options = SearchOptions::default();
        let rows = run::rank(self, layouts, options, Instant::now(), &mut Unobserved)?.rows;
        let placings = rows.into_iter().map(|row| Placing {
            index: row.index as usize,
            outcome: row.outcome,
            breach: row.breach,
        });
        Ok(placings.collect())
    }

    /// Draws legal layouts without end, each as likely as any other. A seed gives the same ones on
    /// every platform.
    ///
    /// Where fewer than about one way in 10,000 leaves a path, the draws are legal but not uniform.
    ///
    /// ```
    /// let scenario = antmill::Scenario::from_toml(
    ///     "game = 'ants'\nn = 3\nm = 3\ntowers = 6\ndamage = 1\nrange = 2",
    /// )?;
    /// for layout in scenario.random_layouts(7)?.take(100) {
    ///     assert_eq!((layout.len(), scenario.breaks(&layout)), (6, None));
    /// }
    /// # Ok::<(), antmill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the scenario has no count of towers, or no legal layout.
    pub fn random_layouts(&self, seed: u64) -> Result<impl Iterator<Item = Layout> + use<>, Error> {
        Ok(self.space()?.random_layouts(seed))
    }

    pub(super) fn check_all_playable(&self, layouts: &[Layout]) -> Result<(), Error> {
        layouts.iter().enumerate().try_for_each(|(index, layout)| {
            let blame = |cause| Error::new(format!("the layout at index {index}: {cause}"));
            self.check_playable(layout).map_err(blame)
        })
    }
}
