//! The ant game, step by step.

use std::sync::LazyLock;

/// Row and column.
pub type Point = [i32; 2];

const NEST: Point = [0, 0];
/// East, south, west, north: clockwise, and the order in which ties go.
const STEPS: [Point; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// `floor(4 · 1.1^level)` from level 1.
static BIRTH_HP: LazyLock<Vec<i128>> = LazyLock::new(|| {
    let hp = |line: &str| line.split_once(' ').unwrap().1.parse().unwrap();
    include_str!("../cases/hp.txt").lines().map(hp).collect()
});

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub n: i32,
    pub m: i32,
    pub damage: u32,
    pub range: u32,
    pub horizon: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub survival: u32,
    pub held: bool,
    pub carried: u32,
    pub kills: u32,
}

pub struct Ant {
    pub point: Point,
    previous: Option<Point>,
    pub age: u32,
    pub hp: i128,
    pub birth_hp: i128,
    pub carries: bool,
}

pub struct Game<'a> {
    rules: Rules,
    towers: &'a [Point],
    is_closed: [[bool; 16]; 16],
    pub pheromone: [[u32; 16]; 16],
    /// Oldest first.
    pub ants: Vec<Ant>,
    pub born: usize,
    pub outcome: Outcome,
}

/// Plays to the theft or the horizon, or until `carried` is larger than `most_carried`.
pub fn play(rules: Rules, rocks: &[Point], towers: &[Point], most_carried: u32) -> Outcome {
    let mut game = Game::new(rules, rocks, towers);
    while let Outcome { held: true, survival, carried, .. } = game.outcome
        && survival < rules.horizon
        && carried <= most_carried
    {
        game.play_second();
    }
    game.outcome
}

impl<'a> Game<'a> {
    pub fn new(rules: Rules, rocks: &[Point], towers: &'a [Point]) -> Self {
        let mut is_closed = [[false; 16]; 16];
        rocks.iter().chain(towers).for_each(|&[x, y]| is_closed[x as usize][y as usize] = true);
        let outcome = Outcome { survival: 0, held: true, carried: 0, kills: 0 };
        let pheromone = [[0; 16]; 16];
        Self { rules, towers, is_closed, pheromone, ants: Vec::new(), born: 0, outcome }
    }

    pub fn play_second(&mut self) {
        self.outcome.survival += 1;
        self.birth();
        self.scent();
        (0..self.ants.len()).for_each(|ant| self.walk(ant));
        self.pick_up();
        self.fire();
        self.ants.retain(|ant| ant.hp >= 0);
        self.outcome.kills = (self.born - self.ants.len()) as u32;
        if let Some(carrier) = self.ants.iter().find(|ant| ant.carries) {
            self.outcome.carried += 1;
            self.outcome.held = carrier.point != NEST;
        }
        if self.outcome.held {
            self.age();
        }
    }

    fn has_ant(&self, point: Point) -> bool {
        self.ants.iter().any(|ant| ant.point == point)
    }

    fn birth(&mut self) {
        if self.ants.len() < 6 && !self.has_ant(NEST) {
            self.born += 1;
            let hp = BIRTH_HP[self.born.div_ceil(6) - 1];
            self.ants.push(Ant {
                point: NEST,
                previous: None,
                age: 0,
                hp,
                birth_hp: hp,
                carries: false,
            });
        }
    }

    fn scent(&mut self) {
        for ant in &self.ants {
            let [x, y] = ant.point;
            self.pheromone[x as usize][y as usize] += if ant.carries { 5 } else { 2 };
        }
    }

    fn walk(&mut self, index: usize) {
        let ant = &self.ants[index];
        let neighbours = STEPS.map(|[dx, dy]| [ant.point[0] + dx, ant.point[1] + dy]);
        // The pheromone of each open neighbour.
        let open = neighbours.map(|[x, y]| {
            let is_open = (0..=self.rules.n).contains(&x)
                && (0..=self.rules.m).contains(&y)
                && !self.is_closed[x as usize][y as usize]
                && !self.has_ant([x, y])
                && ant.previous != Some([x, y]);
            is_open.then(|| self.pheromone[x as usize][y as usize])
        });
        let mut faced = (0..4).rev().max_by_key(|&direction| open[direction]).unwrap();
        let ant = &mut self.ants[index];
        ant.previous = Some(ant.point);
        if open[faced].is_none() {
            return;
        }
        if ant.age % 5 == 4 {
            faced = (faced + 3) % 4;
            while open[faced].is_none() {
                faced = (faced + 3) % 4;
            }
        }
        ant.point = neighbours[faced];
    }

    fn pick_up(&mut self) {
        let cake = [self.rules.n, self.rules.m];
        if !self.ants.iter().any(|ant| ant.carries)
            && let Some(ant) = self.ants.iter_mut().find(|ant| ant.point == cake)
        {
            ant.carries = true;
            ant.hp = ant.birth_hp.min(ant.hp + ant.birth_hp / 2);
        }
    }

    fn fire(&mut self) {
        let dot = |u: Point, v: Point| u[0] * v[0] + u[1] * v[1];
        for tower in self.towers {
            let from_tower = |ant: &Ant| [ant.point[0] - tower[0], ant.point[1] - tower[1]];
            let distance = |ant: &Ant| dot(from_tower(ant), from_tower(ant)) as u32;
            let in_range = self.ants.iter().filter(|ant| distance(ant) <= self.rules.range.pow(2));
            let target = in_range.min_by_key(|ant| (!ant.carries, distance(ant)));
            let Some(v) = target.map(from_tower) else { continue };
            for ant in &mut self.ants {
                let u = from_tower(ant);
                let cross = u[0] * v[1] - u[1] * v[0];
                if (0..=dot(v, v)).contains(&dot(u, v)) && 4 * cross * cross <= dot(v, v) {
                    ant.hp -= i128::from(self.rules.damage);
                }
            }
        }
    }

    fn age(&mut self) {
        for row in &mut self.pheromone[..=self.rules.n as usize] {
            row.iter_mut().for_each(|amount| *amount = amount.saturating_sub(1));
        }
        self.ants.iter_mut().for_each(|ant| ant.age += 1);
    }
}
