// The data that `report/html` serialises, and what the page's modules hand each other.

/** Row, then column. */
type Point = [number, number];

interface Line {
  topic: string;
  text: string;
}

interface Moment {
  second: number;
  title: string;
}

type Scenario = { fixed: Point[]; forbidden: Point[] } & (
  | { game: "ants"; n: number; m: number; rocks?: Point[] }
  | {
      game: "drops";
      rows: number;
      cols: number;
      drops: [row: number, column: number, size: number][];
    }
);

/** An ant in one second. `hpAfter` is null if the fire killed it. */
type Actor = [
  born: number,
  age: number,
  level: number,
  hpBefore: bigint,
  hpAfter: bigint | null,
  point: Point,
  carries: 0 | 1,
];

/** `aims` has for each tower its target's index, or a dash. `pheromone` goes by the index of a point. */
type Frame = [actors: Actor[], aims: string, pheromone: number[], kills: number];

/**
 * A second as its difference from the one before. `moves` has for each ant its point's index and
 * the shots that hit it, or -1 if it died. `scent` has pairs of a point's index and the pheromone
 * that is there beyond what fading would have left. With no `cast`, the survivors play on.
 */
type Step = [
  aims: string,
  moves: number[],
  scent: number[],
  cast?: [born: number, age: number, level: number, hp: string, carries: 0 | 1][],
];

interface Clip {
  first: number;
  /** If the steps end sooner, they repeat up to this second. */
  last: number;
  /** Before the first step. */
  kills: number;
  steps: Step[];
  /** Pairs of a point's index and the pheromone that each repeat adds there. */
  drift: number[];
}

interface AntsReel {
  game: "ants";
  /** Whether it goes on past the horizon. */
  isWholeLife: boolean;
  /** Whether it ends before the game does. */
  isCutShort: boolean;
  damage: number;
  range: number;
  /** By level. */
  birthHp: number[];
  /** By the index of a point, row after row. */
  visits: number[];
  /** By their first seconds. They may overlap. */
  clips: Clip[];
}

interface DropsReel {
  game: "drops";
  end: number;
  /** Six numbers each: the wait since the last, the source, and its four small drops' seconds of flight. */
  cracks: number[];
  /** Three numbers each: the wait since the last, the waterdrop and its new size. */
  growths: number[];
}

type Reel = { story: Line[]; moments: Moment[] } & (AntsReel | DropsReel);

interface Entry {
  label: string;
  name: string | null;
  layout: Point[];
  score: string;
  detail: string;
  badges: string[];
  words: string[];
  notes: Line[];
  legal: boolean;
  reel: Reel | null;
}

type Chart = {
  title: string;
  x: string;
  y: string;
  logarithmic: boolean;
  points: [x: number, y: number, description: string][];
} & (
  { marks: "steps"; end: number } | { marks: "bars" } | { marks: "dots"; logarithmicX: boolean }
);

interface ReportData {
  title: string;
  facts: Line[];
  summary: string[];
  gaps: string[];
  remark: string;
  scenario: Scenario;
  toml: string;
  /** Empty if there is none. */
  command: string;
  /** `antmill show` with the scenario, up to its layout. */
  show: string;
  version: string;
  /** Empty in the report of a single layout. */
  heading: string;
  caption: string;
  rule: string[];
  entries: Entry[];
  opening: [entry: number, second: number | null];
  best: number;
  charts: Chart[];
}

/** A map or a board, in terms that suit both games. */
interface Field {
  game: "ants" | "drops";
  /** The number of the first row and column. */
  origin: number;
  rows: number;
  columns: number;
  fixed: Point[];
  forbidden: Point[];
  rocks: Point[];
  waterdrops: { point: Point; size: number }[];
}

/** The cells that a board shows. Its corner may lie between cells. */
interface View {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

/** A crack, with the seconds that its small drops fly east, south, west and north. */
interface Crack {
  second: number;
  source: number;
  point: Point;
  flights: number[];
}

/** The first and last of a run of recorded seconds. */
type Stretch = [first: number, last: number];

/** What the player needs of a game. */
interface Scene {
  board: { element: Element };
  stretches: Stretch[];
  /** Seconds of the game in a second of playing, at first. */
  speed: number;
  /** Whether its slider has a log scale. */
  isLogarithmic?: boolean;
  /** `phase` runs from 0 to 1 as the second passes. */
  draw(second: number, phase: number): void;
  /** The state after the second, in words and numbers. */
  describe(second: number): Node[];
}
