//! Drawing and scoring layouts outside a search.

use super::control::{Control, Stage};
use super::work::Work;
use crate::layout::Layout;
use crate::scenario::{Error, Scenario};
use crate::search::{Outcome, Scores, Status, Terms, play_all};

impl Scenario {
    /// Plays one layout, of any size, on this thread.
    ///
    /// A layout that [breaks](Self::breaks) a rule of the scenario is played too.
    ///
    /// ```
    /// use antmill::{Outcome, Scenario};
    ///
    /// let waterdrops = vec![[2, 1, 4], [2, 3, 3], [2, 4, 4], [3, 1, 2], [4, 3, 4]];
    /// let scenario = Scenario::drops(4, 4, waterdrops).build()?;
    /// let Outcome::Drops(reaction) = scenario.score(&"[[4,4]]".parse()?)? else {
    ///     unreachable!("the game is drops");
    /// };
    /// assert_eq!((reaction.survival, reaction.cracked), (5, 4));
    /// # Ok::<(), antmill::Error>(())
    /// ```
    ///
    /// It fails if the layout has too many points, or one where no tower or start can stand.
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
    /// It fails if `score` would refuse a layout, the CPU lacks the engine, or no thread starts.
    pub fn score_all(&self, layouts: &[Layout]) -> Result<Vec<Outcome>, Error> {
        Ok(self.score_with(layouts, Control::new())?.into_iter().flatten().collect())
    }

    /// Like [`score_all`](Self::score_all), under a [`Control`]. A stop leaves `None` for each
    /// layout that was not finished. A single layout is played on this thread.
    pub fn score_with(
        &self,
        layouts: &[Layout],
        mut control: Control,
    ) -> Result<Vec<Option<Outcome>>, Error> {
        Ok(self.play_all(layouts, &mut control)?.0)
    }

    /// Draws legal layouts without end, each as likely as any other. A seed gives the same ones on
    /// every platform.
    ///
    /// Where fewer than about one way in 10,000 leaves a path, the draws are legal but not uniform.
    ///
    /// Of a range of counts it takes the largest. It fails if the scenario has no count of towers,
    /// or no legal layout.
    pub fn random_layouts(&self, seed: u64) -> Result<impl Iterator<Item = Layout> + use<>, Error> {
        Ok(self.space()?.random_layouts(seed))
    }

    /// The legal layout that takes the [free points](Self::free_points) with the largest of these
    /// numbers, and passes over any that would leave no path. Of equal numbers, the first goes first.
    ///
    /// ```
    /// let scenario = antmill::Scenario::ants(1, 2).towers(2).damage(1).range(1).build()?;
    /// assert_eq!(scenario.decode(&[0.9, 0.1, 0.8, 0.7])?.to_string(), "[[0,1],[0,2]]");
    /// # Ok::<(), antmill::Error>(())
    /// ```
    ///
    /// It fails unless there is one number for each, and as [`random_layouts`](Self::random_layouts) does.
    pub fn decode(&self, vector: &[f64]) -> Result<Layout, Error> {
        self.space()?.decode(vector).map_err(|cause| Error::new(format!("`vector` {cause}")))
    }

    pub(super) fn play_all(
        &self,
        layouts: &[Layout],
        control: &mut Control,
    ) -> Result<(Vec<Option<Outcome>>, Work), Error> {
        self.check_all_playable(layouts)?;
        self.play_on_terms(layouts, Terms::IN_FULL, control)
    }

    /// The layouts can be played.
    pub(super) fn play_on_terms(
        &self,
        layouts: &[Layout],
        terms: Terms,
        control: &mut Control,
    ) -> Result<(Vec<Option<Outcome>>, Work), Error> {
        let (problem, machine) = (self.problem(), control.machine(self.defaults())?);
        let (stage, stop) = (Stage::begin("score", self.goal()), control.stop.clone());
        let mut report = |evaluated| {
            let share_done = Some(evaluated as f64 / layouts.len() as f64);
            control.report(&stage, Status { evaluated, share_done, best: None });
        };
        let Scores { outcomes, evaluated, simulated_seconds } =
            play_all(&*problem, layouts, terms, machine, &stop, &mut report)
                .map_err(Error::failed)?;
        let (engine, threads) = (problem.engine(machine.engine), machine.threads);
        let elapsed = control.began.elapsed();
        Ok((outcomes, Work { engine, threads, evaluated, simulated_seconds, elapsed }))
    }
}
