//! What someone who changes a layout by hand asks: may I, what would it score, and what is best?

use std::time::{Duration, Instant};

use super::change::{Candidates, Change, has_room};
use super::score_one;
use super::survey::Survey;
use super::variants::Variant;
use crate::layout::{Layout, Point};
use crate::run::checkpoint::Spelling;
use crate::run::observer::Observer;
use crate::run::plan::{Request, Scope};
use crate::run::search::{Searched, search};
use crate::scenario::{Breach, Error, Result, Scenario, SearchOptions, counted};
use crate::search::{Objective, Outcome, Strategy};

/// About a quarter of a second.
const PATIENCE_OF_A_GLANCE: u64 = 2_000_000;

/// A playable layout on its scenario.
#[derive(Clone, Copy)]
pub(crate) struct Workpiece<'a> {
    scenario: &'a Scenario,
    layout: &'a Layout,
    options: SearchOptions,
}

impl<'a> Workpiece<'a> {
    pub fn new(scenario: &'a Scenario, layout: &'a Layout, options: SearchOptions) -> Result<Self> {
        scenario.check_playable(layout).map_err(Error::new)?;
        Ok(Self { scenario, layout, options })
    }

    pub fn scenario(self) -> &'a Scenario {
        self.scenario
    }

    pub fn layout(self) -> &'a Layout {
        self.layout
    }

    /// The changed layout, or why the change is illegal. A rule that the layout breaks already
    /// forbids nothing, since it may take several changes to mend.
    pub fn changed(self, change: Change) -> Result<Layout> {
        let Self { scenario, layout, .. } = self;
        let changed = change.apply(layout);
        let blocks = |layout| scenario.breaks(layout) == Some(Breach::BlocksPath);
        self.check_source(change.from).map_err(Error::new)?;
        if let Some(to) = change.to {
            self.check_target(to).map_err(Error::new)?;
            if blocks(&changed) && !blocks(layout) {
                let cause =
                    format!("a tower on {to} would block the path from the nest to the cake");
                return Err(Error::new(cause));
            }
        }
        Ok(changed)
    }

    /// Whether this point may leave, or for `None` whether a new one may come.
    fn check_source(self, from: Option<Point>) -> Result<(), String> {
        let Self { scenario, layout, .. } = self;
        let piece = scenario.game().piece();
        let copies = |from| layout.points().iter().filter(|&&point| point == from).count();
        match from {
            None if has_room(scenario, layout) => Ok(()),
            None => {
                let most = scenario.count().unwrap_or(scenario.game().most_points());
                let most = counted(most as u64, piece);
                Err(format!("the scenario allows {most}: move one, or remove one first"))
            }
            Some(from) if copies(from) == 0 => Err(format!("there is no {piece} on {from}")),
            Some(from) if copies(from) == 1 && scenario.fixed().contains(from) => {
                Err(format!("the {piece} on {from} is fixed by the scenario"))
            }
            Some(_) => Ok(()),
        }
    }

    fn check_target(self, to: Point) -> Result<(), String> {
        self.scenario.field().check_usable(to)?;
        if self.layout.contains(to) {
            Err(format!("{to} already has a {}", self.scenario.game().piece()))
        } else if self.scenario.forbidden().contains(to) {
            Err(format!("{to} is forbidden by the scenario"))
        } else {
            Ok(())
        }
    }

    /// `None` if the observer stops the game.
    pub fn score(self, observer: &mut dyn Observer) -> Result<Option<Outcome>> {
        score_one(self.scenario, self.layout, self.options, observer)
    }

    /// The outcome with no horizon, if the layout held to one and a glance tells more.
    pub fn beyond(self, held: Outcome, observer: &mut dyn Observer) -> Result<Option<Outcome>> {
        let Self { scenario, layout, options } = self;
        let is_cut_short = matches!(held, Outcome::Ants(game) if game.held)
            && scenario.objective() != Objective::Lifetime;
        let endless = scenario.without_horizon(PATIENCE_OF_A_GLANCE).filter(|_| is_cut_short);
        let Some(endless) = endless else { return Ok(None) };
        let is_news = |outcome: &Outcome| {
            outcome.life().is_some_and(|life| life.lifetime > scenario.horizon().into())
        };
        Ok(score_one(&endless, layout, options, observer)?.filter(is_news))
    }

    /// Scores every legal place for the point `from`, or for a new one. `take` gets each portion
    /// and the share done.
    pub fn survey_places(
        self,
        from: Option<Point>,
        observer: &mut dyn Observer,
        take: &mut dyn FnMut(&[Variant], f64),
    ) -> Result {
        self.check_source(from).map_err(Error::new)?;
        self.survey(&Candidates::places_for(from, self.scenario, self.layout), observer, take)
    }

    /// Like `survey_places` for every change, but `take` gets only the best so far.
    pub fn survey_best(
        self,
        observer: &mut dyn Observer,
        take: &mut dyn FnMut(Option<Variant>, f64),
    ) -> Result {
        let (objective, mut best) = (self.scenario.objective(), None);
        let order = |a: &Variant, b: &Variant| {
            objective.compare(b.outcome, a.outcome).then_with(|| a.change.tie_break(b.change))
        };
        self.survey(&Candidates::all(self.scenario, self.layout), observer, &mut |scored, share| {
            best = scored.iter().copied().chain(best).min_by(order);
            take(best, share);
        })
    }

    fn survey(
        self,
        candidates: &Candidates,
        observer: &mut dyn Observer,
        take: &mut dyn FnMut(&[Variant], f64),
    ) -> Result {
        let Self { scenario, layout, options } = self;
        let survey = Survey { scenario, layout, candidates, options, is_live: true };
        survey.run(observer, take).map(drop)
    }

    /// Searches from this layout for a time, with its size unless the scenario has a count.
    pub fn search_on(
        self,
        time: Duration,
        seed: u64,
        observer: &mut dyn Observer,
    ) -> Result<Searched> {
        let scenario = match self.scenario.count() {
            Some(_) => self.scenario.clone(),
            None if self.layout.is_empty() => {
                return Err(Error::new("place as many towers as the search should have"));
            }
            None => self.scenario.with_count(self.layout.len() as u64)?,
        };
        let strategy =
            Strategy::Auto.resolve(&scenario.space()?, scenario.problem().default_evals());
        let options = SearchOptions {
            strategy: Some(strategy),
            evals: Some(u64::MAX),
            time: Some(time),
            seed: Some(seed),
            ..self.options
        };
        let request = Request {
            began: Instant::now(),
            scenario: Some(scenario),
            scope: Scope::Search,
            options,
            shard: None,
            from: Some(vec![self.layout.clone()]),
            checkpoint: None,
            log: None,
            spelling: Spelling::default(),
        };
        search(request, observer)
    }
}
