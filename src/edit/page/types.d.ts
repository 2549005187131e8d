// What the server sends, and what the page's modules hand each other.

interface Tuning {
  damage?: number;
  range?: number;
  objective?: string;
}

interface Setup {
  title: string;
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
  count: number | null;
  objectives: string[];
  layout: Point[];
}

/** All that decides a score. Undo steps through these. */
interface Work {
  layout: Point[];
  tuning: Tuning;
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

interface Compared {
  result: ShownOutcome;
  better: boolean;
}

interface Scored {
  result: ShownOutcome;
  goal: string;
  label: string;
  figures: Line[];
  notes: Line[];
  command: string;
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
  change: [Change, { layout: Point[] }];
  read: [{ text: string }, { layout: Point[] }];
  score: [object, Scored | { beyond: string }];
  heat: [{ from: Point | null }, HeatPortion];
  best: [object, { best: (Change & Compared) | null; share: number }];
  replay: [object, Reel];
  search: [
    { seconds: number; seed: number },
    { rows: ShownRow[]; evaluated: number; share: number; proved: boolean },
  ];
  stop: [object, never];
  rank: [{ layouts: Point[][] }, { rows: ShownRow[]; csv: string }];
}
