// What the server sends, and what the page's modules hand each other.

interface Tuning {
  damage?: number;
  range?: number;
  objective?: string;
  /** The last row and column. */
  size?: number[];
  /** The marks of a drawn grid that replace the scenario's own. */
  paint?: [Point, string][];
}

/** One change to the map. */
interface Painting {
  marks?: Tuning["paint"];
  size?: Tuning["size"];
}

interface Setup {
  scenario: Scenario & {
    objective: string;
    require?: string[];
    front?: string[];
    horizon: number;
    damage?: number;
    range?: number;
    robust?: { damage: number[]; range: number[] };
  };
  key: number;
  map: number;
  launch: number;
  count: number | null;
  objectives: string[];
  layout: Point[];
}

/** All that decides a score. */
interface Work {
  layout: Point[];
  tuning: Tuning;
}

/** Undo goes through these. */
interface UndoStep extends Work {
  /** The kept layout that this step took off the list. */
  dropped?: Point[];
}

/** A removal has no `to`, and an addition no `from`. */
interface Change {
  from: Point | null;
  to: Point | null;
}

interface ShownOutcome {
  /** Null where the score is only a lower bound, or for ever. */
  value: number | null;
  score: string;
  text: string;
}

interface ShownRow {
  layout: Point[];
  result: ShownOutcome;
  legal: boolean;
}

interface Margin {
  better: boolean;
  words: string;
}

interface Compared {
  result: ShownOutcome;
  better: boolean;
  margin: string | null;
  tieBreak: [figure: string, value: number | boolean | string] | null;
}

interface Scored {
  result: ShownOutcome;
  /** For the next question, as `before`. */
  outcome: unknown;
  /** Whether edits could have made the layout. */
  isPossible: boolean;
  margin: Margin | null;
  goal: string;
  label: string;
  figures: Line[];
  notes: Line[];
  command: string;
}

interface SearchNews {
  rows: ShownRow[];
  beatsBoard: boolean;
  seed: number;
  evaluated: number;
  share: number;
  proved: boolean;
}

interface HeatPortion {
  /** A row, a column and an outcome's number for each point. */
  cells: number[];
  outcomes: Compared[];
  /** By an outcome's number: its place from the best. */
  tiers: number[];
  share: number;
}

/** For each task, what the question adds and what each line of the answer holds. */
interface Tasks {
  check: [object, never];
  scenario: [object, { scenario: Scenario; title: string; toml: string }];
  paint: [Painting, { layout: Point[] } & Tuning];
  change: [Change, { layout: Point[] }];
  read: [{ text: string }, { layout: Point[] }];
  score: [{ before: unknown }, Scored | { beyond: string }];
  heat: [{ from: Point | null }, HeatPortion];
  best: [object, { best: (Change & Compared) | null; share: number }];
  replay: [object, Reel];
  search: [{ seconds: number; seed: number }, SearchNews];
  stop: [object, SearchNews];
  found: Tasks["rank"];
  rank: [{ layouts: Point[][] }, { rows: ShownRow[]; csv: string; unfit: Point[][] }];
}
