// The replay's buttons, slider and keys.

import { byId, clamp, control, grouped, html } from "./dom.js";
import { LogTimeline, Timeline } from "./timeline.js";

/** Above this speed, movement within a second is only a flicker. */
const FASTEST_SMOOTH = 10;
/** A moment is played from so many seconds before it. */
const LEAD_IN = 5;

export class Player {
  /** @type {Scene | undefined} */
  #scene;
  #timeline = new Timeline([[0, 0]]);
  #place = 0;
  /** While playing, the part of that place's second that is still to come. */
  #toCome = 0;
  #hasChosenSpeed = false;
  /** The place that is shown for a second that was not recorded. @type {number | undefined} */
  #standIn;
  #onMissing;
  #onMovedOn;
  /** The pending animation frame, while playing. */
  #request = 0;

  /**
   * @param {(second: number) => void} onMissing is told of a second that was asked for but not recorded
   * @param {() => void} onMovedOn is told when the replay leaves the second that stood in for it
   */
  constructor(onMissing, onMovedOn = () => {}) {
    this.#onMissing = onMissing;
    this.#onMovedOn = onMovedOn;
    const [slider, second] = [control("slider"), control("second")];
    byId("play").onclick = () => this.#toggle();
    byId("back").onclick = () => this.#step(-1);
    byId("forward").onclick = () => this.#step(1);
    slider.oninput = () => this.#jump(this.#timeline.placeAtNotch(Number(slider.value)));
    second.onfocus = () => this.#pause();
    second.onchange = () => this.ask(Math.max(0, Math.round(Number(second.value))));
    byId("speed").onchange = () => (this.#hasChosenSpeed = true);
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {Scene | undefined} scene
   * @param {Moment[]} moments
   */
  load(scene, moments) {
    this.#pause();
    [this.#scene, this.#standIn] = [scene, undefined];
    if (!scene) return;
    this.#timeline = new (scene.isLogarithmic ? LogTimeline : Timeline)(scene.stretches);
    control("slider").max = `${this.#timeline.lastNotch}`;
    byId("second").style.minWidth = `${`${this.#timeline.end}`.length + 5}ch`;
    if (!this.#hasChosenSpeed)
      control("speed").value = `${speeds().findLast((speed) => speed <= scene.speed)}`;
    byId("end").textContent = `of ${grouped(this.#timeline.end)}`;
    byId("stretches").replaceChildren(...this.#timeline.bars());
    byId("moments").replaceChildren(
      ...moments.map(({ second, title }) => {
        const button = html(
          "button",
          { "data-second": second },
          title,
          html("small", {}, grouped(second)),
        );
        button.onclick = () => this.#playInto(second);
        return button;
      }),
    );
  }

  /** @param {number} second */
  goTo(second) {
    this.#jump(this.#timeline.placeOf(second));
  }

  /** Like `goTo`, and reports a second that was not recorded. @param {number} second */
  ask(second) {
    this.goTo(second);
    if (this.#timeline.secondAt(this.#place) === second) return this.#forgetStandIn();
    this.#standIn = this.#place;
    this.#onMissing(second);
  }

  #forgetStandIn() {
    if (this.#standIn === undefined) return;
    this.#standIn = undefined;
    this.#onMovedOn();
  }

  paint() {
    if (!this.#scene) return;
    const place = this.#place;
    if (place !== this.#standIn) this.#forgetStandIn();
    const second = this.#timeline.secondAt(place);
    const isSmooth = Number(control("speed").value) <= FASTEST_SMOOTH;
    this.#scene.draw(second, isSmooth ? 1 - this.#toCome : 1);
    byId("state").replaceChildren(...this.#scene.describe(second));
    control("slider").value = `${this.#timeline.notchOf(place)}`;
    control("slider").ariaValueText = `second ${second}`;
    control("second").value = `${second}`;
    for (const button of byId("moments").children) {
      button.classList.toggle("now", button.getAttribute("data-second") === `${second}`);
    }
  }

  /** @param {number} place */
  #jump(place) {
    this.#pause();
    this.#place = clamp(place, 0, this.#timeline.lastPlace);
    this.paint();
  }

  /** @param {number} places */
  #step(places) {
    this.#jump(this.#place + places);
  }

  /** @param {number} second */
  #playInto(second) {
    const stretch = this.#timeline.stretches.findLast(([first]) => first <= second);
    this.goTo(Math.max(second - LEAD_IN, stretch?.[0] ?? 0));
    if (this.#place < this.#timeline.lastPlace) this.#toggle();
    this.#scene?.board.element.scrollIntoView({ block: "nearest" });
  }

  #toggle() {
    if (this.#request) return this.#step(0);
    if (this.#place >= this.#timeline.lastPlace) this.#place = 0;
    /** @type {number | undefined} */
    let before;
    const advance = (/** @type {number} */ now) => {
      // A hidden tab gets no frames, and must not skip ahead when it is shown again.
      const passed = Math.min(now - (before ?? now), 250) / 1000;
      before = now;
      const seconds = passed * Number(control("speed").value) - this.#toCome;
      this.#place += Math.ceil(seconds);
      this.#toCome = Math.ceil(seconds) - seconds;
      if (this.#place - this.#toCome >= this.#timeline.lastPlace) return this.#jump(this.#place);
      this.paint();
      this.#request = requestAnimationFrame(advance);
    };
    this.#request = requestAnimationFrame(advance);
    byId("play").ariaPressed = "true";
  }

  #pause() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#toCome = 0;
    byId("play").ariaPressed = "false";
  }

  /** @param {number} direction */
  #skipToMoment(direction) {
    const now = this.#timeline.secondAt(this.#place);
    const seconds = [...byId("moments").children].map((button) =>
      Number(button.getAttribute("data-second")),
    );
    const ahead = seconds.filter((second) => Math.sign(second - now) === direction);
    this.goTo(ahead.at(direction > 0 ? 0 : -1) ?? now);
  }

  /** @param {number} notches */
  #changeSpeed(notches) {
    const speed = control("speed");
    this.#hasChosenSpeed = true;
    speed.value = `${speeds()[speeds().indexOf(Number(speed.value)) + notches] ?? speed.value}`;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {Element} */ (event.target);
    const keepsKey =
      target.matches("input:not(#slider), select") ||
      (event.key === " " && target.matches("button, summary"));
    if (
      !this.#scene ||
      keepsKey ||
      event.defaultPrevented ||
      event.ctrlKey ||
      event.altKey ||
      event.metaKey
    )
      return;
    const stride = event.shiftKey ? 10 : 1;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      " ": () => this.#toggle(),
      ArrowLeft: () => this.#step(-stride),
      ArrowRight: () => this.#step(stride),
      Home: () => this.#jump(0),
      End: () => this.#jump(Infinity),
      "[": () => this.#skipToMoment(-1),
      "]": () => this.#skipToMoment(1),
      "-": () => this.#changeSpeed(-1),
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
    };
    const action = actions[event.key];
    if (action) event.preventDefault();
    action?.();
  }
}

function speeds() {
  return [...byId("speed").children].map((option) => Number(option.getAttribute("value")));
}
