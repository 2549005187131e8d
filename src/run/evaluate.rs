//! Scoring for an optimiser outside antmill, which may propose anything.

use self_cell::self_cell;

use super::control::Control;
use crate::engine::Engine;
use crate::layout::Layout;
use crate::scenario::{Breach, Error, Result, Scenario, check_distinct};
use crate::search::figures::{Extent, Figure, Form, Shown, Value};
use crate::search::{Goal, Key, Outcome, Player, Problem, Purpose, Terms};
use crate::wording::counted;

/// Below that of any layout that only misses a requirement.
const FITNESS_OF_A_BREACH: f64 = -2.0;

/// What became of one layout.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// `None` if it was not played. Only the evaluator's [figures](Evaluator::figures) are true.
    pub outcome: Option<Outcome>,
    /// Why it is not legal, if it is not.
    pub fault: Option<String>,
    /// As [`Goal::fitness`], and -2 for a layout that breaks a rule. It is NaN if a stop came first.
    pub fitness: f64,
}

impl Evaluation {
    /// Of something that cannot be played, for this reason.
    pub fn unplayable(fault: String) -> Self {
        Self { outcome: None, fault: Some(fault), fitness: FITNESS_OF_A_BREACH }
    }
}

type AnyPlayer<'a> = Box<dyn Player + 'a>;

self_cell!(
    /// Building a player takes longer than many a game.
    struct KeptPlayer {
        owner: Box<dyn Problem>,
        #[covariant]
        dependent: AnyPlayer,
    }
);

/// Scores layouts of one scenario, legal or not, from [`Scenario::evaluator`].
pub struct Evaluator {
    scenario: Scenario,
    /// Under a goal that needs just the figures that are wanted.
    played: Scenario,
    figures: Vec<&'static Figure>,
    has_fitness: bool,
    terms: Terms,
    player: KeptPlayer,
}

impl Scenario {
    /// Prepares to score layouts, with games played no further than these `figures` and the
    /// requirements need. `fitness` may be one. `None` is that and the columns of a ranking.
    ///
    /// ```
    /// let scenario = antmill::Scenario::ants(3, 5).towers(2).damage(1).range(2).build()?;
    /// let layouts = ["[[0,1],[1,0]]".parse()?, "[[2,2],[2,3]]".parse()?];
    /// let scores = scenario.evaluator(None)?.evaluate_all(&layouts, antmill::Control::new())?;
    /// assert_eq!(scores[0].fault.as_deref(), Some("blocks the path"));
    /// assert!(scores[0].fitness < scores[1].fitness);
    /// # Ok::<(), antmill::Error>(())
    /// ```
    ///
    /// It fails if the game has no such figure.
    pub fn evaluator(&self, figures: Option<&[&str]>) -> Result<Evaluator> {
        let (table, goal) = (self.game().table(), self.goal());
        let has_fitness = figures.is_none_or(|names| names.contains(&"fitness"));
        let figures: Vec<_> = match figures {
            Some(names) => {
                let named = names.iter().filter(|&&name| name != "fitness").map(|&name| {
                    let column = self.figures().find(|it| it.name == name);
                    column.map_or_else(|| table.figure(name), Ok)
                });
                named
                    .collect::<Result<_, _>>()
                    .map_err(|it| Error::new(format!("`figures`: {it}")))?
            }
            None => {
                let count = table.figures.iter().filter(|it| it.shown == Shown::AsCount);
                self.figures().chain(count.copied()).collect()
            }
        };
        let for_fitness =
            goal.fitness_criteria().iter().filter(|_| has_fitness).map(|it| it.figure());
        let required = goal.requirements.iter().flat_map(|it| [Some(it.figure), it.figure.guide]);
        let needed = figures.iter().copied().chain(for_fitness).chain(required.flatten());
        let (played, terms) = self.needing(needed.collect());
        let player =
            KeptPlayer::new(played.problem(), |it| it.player(Engine::Scalar, Purpose::Exact));
        Ok(Evaluator { scenario: self.clone(), played, figures, has_fitness, terms, player })
    }

    /// The scenario and the terms on which a game is played just far enough for these figures.
    fn needing(&self, mut figures: Vec<&'static Figure>) -> (Self, Terms) {
        let (table, own) = (self.game().table(), self.goal());
        if self.is_robust() {
            // The whole goal says which game is the worst.
            let goal = Goal::reading(table, &own.order.criteria, &figures);
            return (self.with_goal(Goal { order: goal.order, ..own.clone() }), Terms::IN_FULL);
        }
        figures.sort_by_key(|it| (it.shown == Shown::AsCount, !it.is_number()));
        let mut of_the_game = figures.iter().filter(|it| it.shown != Shown::AsCount).peekable();
        let ends_at_a_carry =
            of_the_game.peek().is_some() && of_the_game.all(|it| it.extent == Extent::FirstCarry);
        // No game that has had its first carry can reach such a floor.
        let floor = if ends_at_a_carry { Key::HIGHEST } else { Key::LOWEST };
        (self.with_goal(Goal::reading(table, &[], &figures)), Terms { floor, ..Terms::IN_FULL })
    }
}

impl Evaluator {
    /// The name of each figure that it gives, and a blank of its kind for a layout that has none.
    pub fn figures(&self) -> impl Iterator<Item = (&'static str, Value)> {
        self.figures.iter().map(|figure| match figure.form {
            Form::Word(_) => (figure.name, Value::Word("")),
            Form::Seconds | Form::Count | Form::Flag => (figure.name, figure.value_of(0)),
        })
    }

    /// Whether `fitness` was asked for. Otherwise that of a legal layout means nothing.
    pub fn has_fitness(&self) -> bool {
        self.has_fitness
    }

    /// Plays one layout on this thread, and asks about once a millisecond whether it `goes_on`.
    ///
    /// It fails if the layout cannot be played.
    pub fn evaluate(
        &mut self,
        layout: &Layout,
        mut goes_on: impl FnMut() -> bool,
    ) -> Result<Evaluation> {
        self.scenario.check_playable(layout).map_err(Error::new)?;
        let terms = self.terms;
        let played = self
            .player
            .with_dependent_mut(|_, it| it.play_while(layout.points(), terms, &mut goes_on));
        Ok(self.evaluation(layout, played.map(|it| it.outcome)))
    }

    /// Plays in lockstep all the layouts that can be played, and gives an evaluation for each layout.
    ///
    /// It fails if the CPU lacks the engine, or no thread starts.
    pub fn evaluate_all(
        &self,
        layouts: &[Layout],
        mut control: Control,
    ) -> Result<Vec<Evaluation>> {
        let checks = Vec::from_iter(layouts.iter().map(|it| self.scenario.check_playable(it)));
        let playable = layouts.iter().zip(&checks).filter(|(_, check)| check.is_ok());
        let playable = Vec::from_iter(playable.map(|(layout, _)| layout.clone()));
        let mut outcomes =
            self.played.play_on_terms(&playable, self.terms, &mut control)?.0.into_iter();
        let evaluation = |(layout, check)| match check {
            Ok(()) => self.evaluation(layout, outcomes.next().flatten()),
            Err(fault) => Evaluation::unplayable(fault),
        };
        Ok(layouts.iter().zip(checks).map(evaluation).collect())
    }

    fn evaluation(&self, layout: &Layout, outcome: Option<Outcome>) -> Evaluation {
        let goal = self.scenario.goal();
        let (fault, fitness) = match (self.broken_rule(layout), outcome) {
            (Some(rule), _) => (Some(rule), FITNESS_OF_A_BREACH),
            (None, None) => (Some("was not scored before the stop".into()), f64::NAN),
            (None, Some(it)) => {
                (goal.missed(it).map(|it| Breach::Misses(it).to_string()), goal.fitness(it))
            }
        };
        Evaluation { outcome, fault, fitness }
    }

    /// The rules of a search, its count among them.
    fn broken_rule(&self, layout: &Layout) -> Option<String> {
        let (scenario, count) = (&self.scenario, layout.len() as u64);
        let miscounted =
            scenario.counts().filter(|counts| !counts.all().contains(&count)).map(|counts| {
                format!(
                    "has {}, and the scenario has {counts}",
                    counted(count, scenario.game().piece())
                )
            });
        let breach = || scenario.breaks(layout).map(|breach| breach.to_string());
        miscounted.or(check_distinct(layout).err()).or_else(breach)
    }
}
