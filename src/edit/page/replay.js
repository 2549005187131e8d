// The board's game, in the report's player.

import { AntsScene } from "../../report/html/page/ants.js";
import { byId, definitions, grouped } from "../../report/html/page/dom.js";
import { DropsScene } from "../../report/html/page/drops.js";
import { Player } from "../../report/html/page/player.js";
import { ask, cancel } from "./server.js";
import { complain } from "./setup.js";

/** @import { Board } from "../../report/html/page/board.js" */

export class Replay {
  player = new Player(
    (second) => complain(`this replay has no second ${grouped(second)}, so the nearest is shown`),
    () => complain(),
  );

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  close() {
    cancel("replay");
    this.player.load(undefined, []);
  }

  /** @param {Work} work */
  open(work) {
    this.close();
    byId("watch").ariaBusy = "true";
    ask("replay", work, {}, (reel) => {
      const scene =
        reel.game === "ants"
          ? new AntsScene(this.board, work.layout, reel)
          : new DropsScene(this.board, work.layout, reel);
      byId("story").replaceChildren(...definitions(reel.story));
      byId("skips").textContent =
        scene.stretches.length > 1
          ? "This game is long, so the replay skips between its moments."
          : "";
      this.player.load(scene, reel.moments);
      this.player.goTo(0);
      byId("watch").ariaBusy = "false";
      byId("play").click();
    }).catch(complain);
  }
}
