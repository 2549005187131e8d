// Asks the server. An answer comes as lines of JSON, each as soon as it is known.

const ADDRESS = new URL("../../ask", import.meta.url);
const [tab] = crypto.getRandomValues(new Uint32Array(1));
const GONE = "antmill edit is not answering. This page's address still holds the layout, after #";

/** @type {Map<keyof Tasks, AbortController>} */
const underWay = new Map();

/** Hangs up on the questions of these tasks, which ends their work. @param {(keyof Tasks)[]} tasks */
export function cancel(...tasks) {
  for (const task of tasks) underWay.get(task)?.abort();
}

/**
 * Cancels the last question of the same task. Resolves to false if this one is cancelled in its
 * turn, and rejects if it is refused.
 * @template {keyof Tasks} T
 * @param {T} task
 * @param {Work} work
 * @param {Tasks[T][0]} more
 * @param {(line: Tasks[T][1]) => void} take
 */
export async function ask(task, work, more, take = () => {}) {
  cancel(task);
  const controller = new AbortController();
  underWay.set(task, controller);
  const { signal } = controller;
  for await (const line of lines({ ...work, ...more, task, tab }, signal)) {
    if (signal.aborted) break;
    const message = JSON.parse(line);
    if ("error" in message) throw new Error(message.error);
    if (!("stopped" in message)) take(message);
  }
  return !signal.aborted;
}

/**
 * @param {object} question
 * @param {AbortSignal} signal
 */
async function* lines(question, signal) {
  const lost = () => {
    if (!signal.aborted) throw new Error(GONE);
  };
  const body = JSON.stringify(question);
  const response = await fetch(ADDRESS, { method: "POST", body, signal }).catch(lost);
  if (!response?.body) return;
  if (!response.ok) throw new Error(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ;) {
    const text = (await reader.read().catch(lost))?.value;
    if (text === undefined) return;
    const parts = (rest + text).split("\n");
    rest = parts.pop() ?? "";
    yield* parts;
  }
}
