// The check `reacts`, which compares two runs.
import type { ProgramFrame } from '../../core/FrameBuffer'
import { hashOfScene, hashOfText } from '../../core/frame-looks'
import type { FrameSource } from '../../core/ProgramRun'
import type { Scenario } from '../../core/scenario'
import { describeInput } from '../../core/scenario-inputs'
import { ScenarioRun } from '../../core/ScenarioRun'
import { PASS, skipped } from '../../core/verdicts'
import { failed, type Finding } from './watcher'
import { withoutEchoes } from './words'

/** Sums up all that a run shows and prints, in order. A frame with nothing new adds nothing. */
export class RunDigest {
  readonly #printedIn: (frame: ProgramFrame) => string
  #scene = 0
  /** It stays 0 for a program that shows no window. */
  scenes = 0
  output = 0

  constructor(run: ScenarioRun) {
    this.#printedIn = withoutEchoes(() => run.script)
  }

  see(frame: ProgramFrame): void {
    this.output = hashOfText(this.#printedIn(frame).replace(/\s/g, ''), this.output)
    const scene = frame.windows.length > 0 ? hashOfScene(frame) : this.#scene
    if (scene !== this.#scene) this.scenes = hashOfText(String(scene), this.scenes)
    this.#scene = scene
  }
}

/** `run` has played the whole scenario, and `digest` is what it had shown by then. */
export async function findReaction(
  source: FrameSource,
  scenario: Scenario,
  run: Pick<ScenarioRun, 'given' | 'last'>,
  digest: RunDigest,
  isUnwanted: boolean,
): Promise<Finding> {
  const input = scenario.inputs.at(-1)
  if (!input) return skipped('The scenario has no input.')
  const given = run.given.find((one) => one.input === input)
  if (!given)
    return failed(
      `It ${run.last.end ? 'ends before it takes' : 'never takes'} ${describeInput(input)}.`,
    )
  const without = new ScenarioRun(source, scenario)
  without.withhold(input)
  const other = new RunDigest(without)
  for await (const frame of without.frames()) other.see(frame)
  if (without.isCutShort) return skipped(without.last.end?.message ?? '')
  const frame = Math.min(given.frame + 1, run.last.number)
  if (other.scenes !== digest.scenes) return { ...PASS, frame }
  // A student may print a note to themselves where the picture must stay as it is.
  if (other.output !== digest.output)
    return isUnwanted && digest.scenes !== 0
      ? { ...skipped(`After ${describeInput(input)}, only what it prints is different.`), frame }
      : { ...PASS, frame }
  return failed(`With and without ${describeInput(input)}, it shows and prints the same.`, {
    frame,
  })
}
