// The random-tour experiment.
/* global Chessboard, Journey, Surface, bringToLife, counted, drawHistogram, part, thousands */

/**
 * @typedef {LeaperBoard & { start: number, chance: number | null, isExact: boolean }} OddsBoard
 * @typedef {{ boards: OddsBoard[], runs: number, maxAttempts: number }} ExperimentSetup
 */

bringToLife("experiment", (root, /** @type {ExperimentSetup} */ setup) => {
  /** A batch could be over at once, but is spread over this many frames to be watched. */
  const FRAMES_A_BATCH = 200;
  const MILLISECONDS_A_FRAME = 10;

  const sizeField = part(root, "[name=size]", HTMLSelectElement);
  const status = part(root, ".status");
  const histogram = new Surface(part(root, "canvas", HTMLCanvasElement), (pen) =>
    drawHistogram(histogram, pen, experiment.runs, experiment.layout.chance ?? 0),
  );
  let experiment = newExperiment();
  let frame = 0;
  /** The runs that are still to make, now or after a pause. */
  let runsLeft = 0;

  function newExperiment() {
    const layout = setup.boards[sizeField.selectedIndex];
    const board = new Chessboard(part(root, ".stage"), layout, () => {});
    board.grid.element.inert = true;
    /** The attempts that each finished run took. @type {number[]} */
    const runs = [];
    return { layout, board, journey: new Journey(layout), runs, attempts: 0, inThisRun: 0, gaveUp: 0 };
  }

  /** Walks at random until stuck, and tells whether that ended a run. */
  function attempt() {
    const { journey } = experiment;
    journey.rewind(0);
    journey.visit(experiment.layout.start);
    while (journey.onward[journey.here] > 0) {
      journey.visit(journey.choices()[Math.floor(Math.random() * journey.onward[journey.here])]);
    }
    experiment.attempts++;
    experiment.inThisRun++;
    if (journey.squaresLeft === 0) experiment.runs.push(experiment.inThisRun);
    else if (experiment.inThisRun >= setup.maxAttempts) experiment.gaveUp++;
    else return false;
    experiment.inThisRun = 0;
    return true;
  }

  /** Goes on a frame at a time, until `count` runs have ended. @param {number} count */
  function run(count) {
    const until = performance.now() + MILLISECONDS_A_FRAME;
    const leftAfterFrame = Math.max(0, count - Math.ceil(setup.runs / FRAMES_A_BATCH));
    while (count > leftAfterFrame && performance.now() < until) count -= Number(attempt());
    runsLeft = count;
    frame = count > 0 ? requestAnimationFrame(() => run(count)) : 0;
    showStatus(frame ? "Running…" : summary());
  }

  function summary() {
    const { runs, gaveUp, journey } = experiment;
    const latest = journey.squaresLeft === 0 ? `The last took ${counted(runs.at(-1) ?? 0, "attempt")}.` : "";
    const failures = `${counted(gaveUp, "run")} gave up after ${counted(setup.maxAttempts, "attempt")}, so your mean is too low.`;
    return `${counted(runs.length, "tour")} found in ${counted(experiment.attempts, "attempt")}. ${gaveUp ? failures : latest}`;
  }

  /** @param {string} message */
  function showStatus(message) {
    const { layout, board, journey, runs, attempts } = experiment;
    const path = attempts > 0 ? journey.path : [layout.start];
    board.show(path, (square) => (attempts > 0 && !frame && journey.isFree[square] ? { look: "lost" } : undefined));
    histogram.redraw();
    if (status.textContent !== message) status.textContent = message;
    const tallies = {
      attempts: thousands(attempts),
      tours: thousands(runs.length),
      mean: runs.length > 0 ? thousands(runs.reduce((sum, run) => sum + run) / runs.length) : "–",
      expected: layout.chance ? (layout.isExact ? "" : "≈") + thousands(1 / layout.chance) : "–",
    };
    for (const [name, text] of Object.entries(tallies)) part(root, `[data-tally=${name}]`).textContent = text;
    root.classList.toggle("is-playing", frame > 0);
    const idle = runsLeft > 0 ? "Resume" : `Run ${counted(setup.runs, "time")}`;
    part(root, "[name=batch] span").textContent = frame ? "Pause" : idle;
  }

  function reset() {
    runsLeft = 0;
    experiment = newExperiment();
    const { layout, board } = experiment;
    showStatus(`Each attempt starts on ${board.name(layout.start)}, and moves at random until it is stuck.`);
  }

  /** @type {Record<string, (wasRunning: boolean) => void>} */
  const actions = {
    reset,
    once() {
      if (attempt() && runsLeft > 0) runsLeft--;
      const { squaresLeft, here } = experiment.journey;
      showStatus(
        squaresLeft > 0
          ? `Stuck on ${experiment.board.name(here)}, with ${counted(squaresLeft, "square")} unvisited.`
          : summary(),
      );
    },
    search: () => run(1),
    batch: (wasRunning) =>
      wasRunning
        ? showStatus(`Paused, with ${counted(runsLeft, "run")} to go. ${summary()}`)
        : run(runsLeft || setup.runs),
  };
  /** Whatever the reader does stops the runs. @param {(wasRunning: boolean) => void} action */
  const afterStopping = (action) => () => {
    const wasRunning = frame > 0;
    cancelAnimationFrame(frame);
    frame = 0;
    action(wasRunning);
  };
  for (const [name, action] of Object.entries(actions))
    part(root, `[name=${name}]`).addEventListener("click", afterStopping(action));
  sizeField.addEventListener("change", afterStopping(reset));
  reset();
});
