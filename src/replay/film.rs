//! Chooses the seconds of an ant game that a replay gets, and records them.

use std::ops::RangeInclusive;

use super::clip::Clip;
use super::story::Story;
use crate::ants::Leaper;
use crate::stop::Stop;

/// Besides one for each tower. Births and deaths take more, and such a film is shortened.
const USUAL_STEP_BYTES: usize = 80;
/// For each point of the map, in the first step of a clip.
const USUAL_POINT_BYTES: usize = 10;
/// One round of a mill shows all its rounds, so mills get up to this share of the bytes.
const PERCENT_FOR_REPEATS: usize = 70;
/// For the stretches around the moments, once time has run out.
const HURRIED_BYTES: usize = 100_000;
/// The first digits of the round seconds that a whole life shows, if there is room.
const LEADING_DIGITS: [&[u64]; 3] = [&[1, 2, 3, 4, 5, 6, 7, 8, 9], &[1, 2, 5], &[1]];

/// Clips of at most `bytes` in all, and all that is `asked`. They may overlap. The story's moments
/// are in them even after a stop.
pub(crate) fn film(
    story: &Story,
    bytes: usize,
    asked: &[RangeInclusive<u64>],
    stop: &Stop,
) -> Vec<Clip> {
    let mut camera = Camera { story, game: story.archive.opening() };
    let is_short = story.end < (bytes / camera.step_bytes()) as u64;
    let share = if is_short { 0 } else { bytes / 100 * PERCENT_FOR_REPEATS };
    let (mut clips, spent) = camera.repeats(share, stop);

    let room = if stop.is_requested() { HURRIED_BYTES.min(bytes - spent) } else { bytes - spent };
    let mut planned = room;
    let scenes = loop {
        let scenes = camera.stretches(camera.scenes(planned), &clips);
        let size: usize = scenes.iter().map(Clip::json_bytes).sum();
        if size <= room || planned == 0 {
            break scenes;
        }
        planned = (planned as u64 * room as u64 / size as u64 * 9 / 10) as usize;
    };
    clips.extend(scenes);
    let asked = asked.iter().map(|seconds| (*seconds.start(), *seconds.end()));
    let asked = camera.stretches(asked.collect(), &clips);
    clips.extend(asked);
    clips.sort_by_key(|clip| clip.first);
    clips
}

struct Camera<'a> {
    story: &'a Story,
    game: Leaper,
}

impl Camera<'_> {
    fn step_bytes(&self) -> usize {
        USUAL_STEP_BYTES + self.story.archive.towers.len()
    }

    /// The repeats that show the most in `bytes`, and the bytes that they take.
    fn repeats(&mut self, bytes: usize, stop: &Stop) -> (Vec<Clip>, usize) {
        let (mut clips, mut spent) = (Vec::new(), 0);
        for repeat in self.story.archive.best_repeats() {
            let is_too_long = spent + repeat.period as usize * self.step_bytes() > bytes;
            if is_too_long || shows(&clips, repeat.first, repeat.last) {
                continue;
            }
            let clip = Clip::of_repeat(&self.story.archive, &mut self.game, repeat);
            let size = clip.json_bytes();
            if spent + size > bytes {
                break;
            }
            spent += size;
            clips.push(clip);
            if stop.is_requested() {
                break;
            }
        }
        (clips, spent)
    }

    /// The first and last seconds of stretches that take about `bytes`.
    fn scenes(&self, bytes: usize) -> Vec<(u64, u64)> {
        let end = self.story.end;
        let mut steps = (bytes / self.step_bytes()) as u64;
        if end < steps {
            return vec![(0, end)];
        }
        let mut scenes = Vec::new();
        if self.story.is_whole_life {
            steps /= 2;
            scenes = self.round_scenes(steps);
        }
        // The opening and the ending get a quarter each, and the other moments share the rest.
        let moments = self.story.moments();
        let reach = steps / 4 / (moments.len() as u64).saturating_sub(2).max(1);
        scenes.extend([(0, steps / 4), (end - steps / 4, end)]);
        scenes
            .extend(moments.iter().map(|it| (it.second.saturating_sub(reach), it.second + reach)));
        scenes
    }

    /// Stretches of `steps` in all, at round seconds that are spread evenly on a log scale.
    fn round_scenes(&self, steps: u64) -> Vec<(u64, u64)> {
        let opening = (USUAL_POINT_BYTES * self.story.visits.len() / self.step_bytes()) as u64;
        let spread = |digits: &[u64]| {
            let seconds =
                (2..16).flat_map(|power| digits.iter().map(move |it| it * 10_u64.pow(power)));
            let seconds: Vec<_> = seconds.take_while(|&second| second < self.story.end).collect();
            let length = steps.checked_div(seconds.len() as u64)?.checked_sub(opening)?;
            let scene = |second| (second - 1, second + length);
            (length >= 5).then(|| seconds.into_iter().map(scene).collect())
        };
        LEADING_DIGITS.into_iter().find_map(spread).unwrap_or_default()
    }

    /// Joins the stretches that touch, and records those that are not among the `filmed`.
    fn stretches(&mut self, mut wanted: Vec<(u64, u64)>, filmed: &[Clip]) -> Vec<Clip> {
        let end = self.story.end;
        wanted.sort_unstable();
        let mut joined: Vec<(u64, u64)> = Vec::new();
        for (first, last) in wanted.into_iter().map(|it| (it.0.min(end), it.1.min(end))) {
            match joined.last_mut() {
                _ if shows(filmed, first, last) => {}
                Some(before) if first <= before.1 + 1 => before.1 = before.1.max(last),
                _ => joined.push((first, last)),
            }
        }
        let record =
            |(first, last)| Clip::of_seconds(&self.story.archive, &mut self.game, first, last);
        joined.into_iter().map(record).collect()
    }
}

fn shows(clips: &[Clip], first: u64, last: u64) -> bool {
    clips.iter().any(|clip| clip.first <= first && last <= clip.last)
}
