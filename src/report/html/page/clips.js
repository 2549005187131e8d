// Unpacks the clips of an ant game. Each step is a difference from the second before it, and each
// repeat of a clip a difference from the round before it.

import { pointAt } from "./field.js";

export class Clips {
  /** The clip that was unpacked last. @type {{ clip: Clip, frames: Frame[] } | undefined} */
  #unpacked;

  /**
   * @param {Field} field
   * @param {AntsReel} reel
   */
  constructor(field, reel) {
    this.field = field;
    this.reel = reel;
    /** @type {Stretch[]} */
    this.stretches = [];
    for (const { first, last } of reel.clips) {
      const before = this.stretches.at(-1);
      if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
      else this.stretches.push([first, last]);
    }
  }

  /**
   * @param {number} second
   * @returns {Frame | undefined}
   */
  frameAt(second) {
    const shows = (/** @type {Clip} */ { first, last }) => first <= second && second <= last;
    if (!this.#unpacked || !shows(this.#unpacked.clip)) {
      const clip = this.reel.clips.find(shows);
      if (!clip) return undefined;
      this.#unpacked = { clip, frames: this.#unpack(clip) };
    }
    const { clip, frames } = this.#unpacked;
    const offset = (second - clip.first) % frames.length;
    const rounds = (second - clip.first - offset) / frames.length;
    return rounds === 0 ? frames[offset] : afterRounds(frames, offset, rounds, clip.drift);
  }

  /**
   * @param {Clip} clip
   * @returns {Frame[]}
   */
  #unpack({ steps, kills }) {
    const damage = BigInt(this.reel.damage);
    /** @type {number[]} */
    let pheromone = Array(this.field.rows * this.field.columns).fill(0);
    /** @type {[born: number, age: number, level: number, hp: bigint | string, carries: 0 | 1][]} */
    let survivors = [];
    return steps.map(([aims, moves, scent, cast]) => {
      /** @type {Actor[]} */
      const actors = (cast ?? survivors).map(([born, age, level, hp, carries], ant) => {
        const [point, hits] = [pointAt(this.field, moves[2 * ant]), moves[2 * ant + 1]];
        const after = hits < 0 ? null : BigInt(hp) - BigInt(hits) * damage;
        return [born, age, level, BigInt(hp), after, point, carries];
      });
      survivors = actors.flatMap(([born, age, level, , hp, , carries]) =>
        hp === null ? [] : [[born, age + 1, level, hp, carries]],
      );
      kills += actors.length - survivors.length;
      pheromone = pheromone.map((amount) => Math.max(0, amount - 1));
      for (let pair = 0; pair < scent.length; pair += 2) pheromone[scent[pair]] += scent[pair + 1];
      return [actors, aims, pheromone, kills];
    });
  }
}

/**
 * The frame at `offset` in a round, in which no ant is born or dies, some rounds later.
 * @param {Frame[]} round
 * @param {number} offset
 * @param {number} rounds
 * @param {number[]} drift
 * @returns {Frame}
 */
function afterRounds(round, offset, rounds, drift) {
  const [actors, aims, first, kills] = round[offset];
  const pheromone = [...first];
  for (let pair = 0; pair < drift.length; pair += 2) {
    pheromone[drift[pair]] = Math.max(0, first[drift[pair]] + rounds * drift[pair + 1]);
  }
  /** @type {Actor[]} */
  const later = actors.map(([born, age, level, before, after, point, carries], ant) => {
    const inOneRound = round[0][0][ant][3] - (round[round.length - 1][0][ant][4] ?? 0n);
    const lost = inOneRound * BigInt(rounds);
    const older = age + rounds * round.length;
    return [born, older, level, before - lost, (after ?? 0n) - lost, point, carries];
  });
  return [later, aims, pheromone, kills];
}
