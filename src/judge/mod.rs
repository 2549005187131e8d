//! The two online judges: their answers, a trace of each second, and inputs to test with.

mod answer;
#[cfg_attr(not(feature = "cli"), allow(unused, reason = "only `check` shrinks and diagnoses"))]
pub(crate) mod inputs;
pub(crate) mod trace;

use std::path::Path;

use self::inputs::{AntsInput, DropsInput, Input, Scale};
pub use self::trace::Trace;
use crate::ants::{Game, Map};
use crate::drops::Reaction;
use crate::scenario::judge::{DropsCase, Strictness, read_ants, read_drops};
use crate::scenario::message::text;
use crate::scenario::{Error, FileKind, GameName, Result, Setting, Text};
use crate::wording::counted;

/// The answer that the game's judge expects for this input, byte for byte.
///
/// ```
/// let answer = antmill::judge(antmill::GameName::Ants, "3 5\n1 1 2\n2 2\n5\n")?;
/// assert!(answer.starts_with("The game is going on\n5\n"));
/// # Ok::<(), antmill::Error>(())
/// ```
pub fn judge(game: GameName, input: &str) -> Result<String> {
    JudgeInput::new(game, input).answer()
}

/// The `index`-th judge input of a seed, from 0. It is the same on every platform.
pub fn generate(game: GameName, seed: u64, index: u64) -> String {
    match game {
        GameName::Ants => inputs::generate::<AntsInput>(seed, index, Scale::Huge).text(),
        GameName::Drops => inputs::generate::<DropsInput>(seed, index, Scale::Huge).text(),
    }
}

/// The text of a judge input, and how to take it.
#[must_use = "nothing is checked until it is answered or traced"]
pub struct JudgeInput {
    game: GameName,
    text: Text,
    strictness: Strictness,
    case: Option<usize>,
}

impl JudgeInput {
    /// Takes it from a string.
    pub fn new(game: GameName, input: &str) -> Self {
        Self { game, text: Text::new("", input), strictness: Strictness::Lenient, case: None }
    }

    /// Takes it from a file. `-` is standard input.
    ///
    /// It fails if the file cannot be read.
    pub fn read(game: GameName, path: impl AsRef<Path>) -> Result<Self> {
        Ok(Self { text: Text::read(path.as_ref(), FileKind::JudgeInput)?, ..Self::new(game, "") })
    }

    /// Whether to refuse an input outside the original problem's bounds.
    pub fn strict(self, is_strict: bool) -> Self {
        Self {
            strictness: if is_strict { Strictness::Strict } else { Strictness::Lenient },
            ..self
        }
    }

    /// Drops: takes only this case, from 1.
    pub fn case(self, case: impl Into<Option<usize>>) -> Self {
        Self { case: case.into(), ..self }
    }

    /// The answer that the judge expects, byte for byte.
    ///
    /// It fails if any part of the input is wrong, with its line, or it lacks the case.
    pub fn answer(&self) -> Result<String> {
        let mut answers = Vec::new();
        match self.game {
            GameName::Ants => {
                let (mut game, _) = self.ants_game()?;
                game.play_until(u32::MAX);
                answers = answer::of_game(&game);
            }
            GameName::Drops => self.for_each_case(|_, case| {
                let mut reaction = Reaction::new(&case.board);
                reaction.play(&[case.start]);
                answer::drops(reaction.fates(), &mut answers);
            })?,
        }
        Ok(String::from_utf8(answers).expect("an answer is ASCII"))
    }

    /// The state after each second from `first` to `last`, or from the game's start or to its end.
    pub fn trace(&self, first: Option<u32>, last: Option<u32>) -> Result<Trace> {
        match self.game {
            GameName::Ants => {
                self.ants_game().map(|(game, map)| Trace::of_ants(game, map, first, last))
            }
            GameName::Drops => {
                let mut cases = Vec::new();
                self.for_each_case(|number, case| cases.push((number, case)))?;
                Ok(Trace::of_drops(cases, first, last))
            }
        }
    }

    fn ants_game(&self) -> Result<(Game, Map)> {
        let case = read_ants(&self.text, self.strictness)?;
        self.check_case(1)?;
        let mut game = Game::new(case.rules);
        game.start(case.towers.points());
        Ok((game, case.rules.map))
    }

    /// Reads every case, and visits those that are wanted with their numbers.
    fn for_each_case(&self, mut visit: impl FnMut(usize, DropsCase)) -> Result {
        let mut count = 0;
        for case in read_drops(&self.text, self.strictness) {
            let case = case?;
            count += 1;
            if self.case.is_none_or(|only| only == count) {
                visit(count, case);
            }
        }
        self.check_case(count)
    }

    fn check_case(&self, count: usize) -> Result {
        let Some(case) = self.case.filter(|case| !(1..=count).contains(case)) else {
            return Ok(());
        };
        let name = Some(self.text.name()).filter(|name| !name.is_empty()).unwrap_or("the input");
        let cause =
            format!(" {case}: {name} has {}, counted from 1", counted(count as u64, "case"));
        Err(Error::new(text(Setting::Case) + cause).about(Setting::Case))
    }
}
