// Plays a chase with clicks and keys. Every run has the same seed, so two differ only by their inputs.
import type { Point } from '../../../domain/geometry'
import type { ProgramUnderTest } from '../../core/assignment'
import { parseReply, type ProgramInput, type SourceLocation } from '../../core/messages'
import type { CheckResult } from '../../core/verdicts'
import { chaseReport, type ChaseFigure, type ChaseReport, type FrameSpan } from './report'

const SEED = 1
/** A sketch that polls `mousePressed` in `draw` needs the button to stay down for a frame. */
const HELD_FRAMES = 1
/** An input of frame n is handled after the `draw` of n + 1, and the button is up after n + 2. */
export const FRAMES_TO_SHOW = 4

export interface PlayedChase extends ChaseReport {
  readonly inputs: readonly ProgramInput[]
}

const NOTHING = { awaited: false, target: 0, x: 0, y: 0, text: '' }

export function clickAt(point: Point, frame: number): ProgramInput[] {
  const place = { ...NOTHING, x: Math.round(point.x), y: Math.round(point.y) }
  return [
    { ...place, type: 'pointer', frame },
    { ...place, type: 'click', frame },
    { ...place, type: 'release', frame: frame + HELD_FRAMES },
  ]
}

/** The pointer goes there as it would for a click, in case a figure follows it. */
export function pointAt(point: Point, frame: number): ProgramInput[] {
  return clickAt(point, frame).slice(0, 1)
}

export function pressKey(text: string, frame: number, held = HELD_FRAMES): ProgramInput[] {
  return [
    { ...NOTHING, type: 'key', text, frame },
    { ...NOTHING, type: 'keyUp', text, frame: frame + held },
  ]
}

export function figureIn(run: ChaseReport, frame: number, id: number): ChaseFigure | undefined {
  return run.frames[frame]?.figures.find((figure) => figure.id === id)
}

/** A failure, with the frame of a run that shows it. */
export function failedAt(
  run: PlayedChase,
  frame: number,
  message: string,
  location?: SourceLocation,
): CheckResult {
  const shown = Math.max(0, Math.min(frame, run.frames.length - 1))
  const script = { seed: SEED, inputs: run.inputs.filter((input) => input.frame < shown) }
  return { verdict: 'fail', message, location, witness: { script, frame: shown } }
}

export class ChasePlayer {
  /** In the order in which they were played. */
  readonly stopped: PlayedChase[] = []
  /** What gets past a title screen. It begins every run. */
  opening: readonly ProgramInput[] = []
  readonly #program: ProgramUnderTest

  constructor(program: ProgramUnderTest) {
    this.#program = program
  }

  async play(
    frames: number | Partial<FrameSpan>,
    ...given: (readonly ProgramInput[])[]
  ): Promise<PlayedChase> {
    const inputs = [this.opening, ...given].flat().sort((a, b) => a.frame - b.frame)
    const probe = {
      name: 'chase-probe',
      options: typeof frames === 'number' ? { until: frames } : frames,
    }
    const run = {
      ...parseReply(await this.#program.run({ seed: SEED, inputs, probe }), chaseReport),
      inputs,
    }
    if (run.end && run.end.kind !== 'done') this.stopped.push(run)
    return run
  }
}
