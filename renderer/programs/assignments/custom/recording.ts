// Turns a teacher's play of a solution into a scenario that fits any student's program.
import { contains } from '../../../domain/geometry'
import { FrameBuffer, type ProgramFrame } from '../../core/FrameBuffer'
import type { ProgramInput } from '../../core/messages'
import { ProgramRun, type FrameSource } from '../../core/ProgramRun'
import { MAX_SCENARIO_INPUTS, MAX_SCENARIO_SECONDS } from '../../core/scenario'
import type { Scenario, ScenarioInput } from '../../core/scenario'
import { buttonOf, inputFor, isSmallTarget } from '../../core/scenario-inputs'
import type { SceneWindow } from '../../core/scene'
import type { Witness } from '../../core/verdicts'
import { partAt, shapesIn, type VisibleShape } from '../../core/visible-shapes'
import { queryFor } from './survey'

const LEAST_SECONDS = 5
/** A play that came to its end gives slower programs this many times as long. */
const PATIENCE = 4
const MS_BETWEEN_MOVES = 100

export type Click = Extract<ScenarioInput, { type: 'click' }>
/** Where a click goes: a place, a text or a shape. */
export type ClickAim = Pick<Click, 'x' | 'y' | 'on' | 'shape' | 'colour' | 'miss'>

export interface RecordedScenario {
  readonly scenario: Scenario
  /** For each of its inputs, the ways in which it could be aimed. */
  readonly aims: ClickAim[][]
}

const rounded = (share: number): number => Math.min(Math.max(Math.round(share * 1e4) / 1e4, 0), 1)

function placeOf(
  { target, x, y }: ProgramInput,
  { windows }: ProgramFrame,
): { x: number; y: number } {
  const { width = 1, height = 1 } = windows.find(({ id }) => id === target) ?? windows[0] ?? {}
  return { x: rounded((x + 0.5) / width), y: rounded((y + 0.5) / height) }
}

/** The buttons that a click is in line with, and may have been meant to miss. */
function missesOf({ x, y }: ProgramInput, shapes: VisibleShape[], window: SceneWindow): ClickAim[] {
  return shapes.flatMap(({ kind, box, shape }): ClickAim[] => {
    const button = kind === 'text' && buttonOf(box, shapes, window)
    const on = shape.text?.trim()
    if (button && contains(button, { x, y: button.y })) return [{ on, miss: 'vertically' }]
    return button && contains(button, { x: button.x, y }) ? [{ on, miss: 'sideways' }] : []
  })
}

/** The likeliest first: a button's label, then a small shape, and then the place. */
function aimsOf(input: ProgramInput, frame: ProgramFrame): ClickAim[] {
  const window = frame.windows.find(({ id }) => id === input.target)
  const shapes = window ? shapesIn(frame, window) : []
  const hit = shapes.findLast(
    ({ kind, box }) =>
      kind !== 'text' && window && isSmallTarget(box, window) && contains(box, input),
  )
  const texts = shapes.filter(
    (one) => one.kind === 'text' && (partAt(one, input) ?? (hit && contains(hit.box, one.box))),
  )
  const on = texts.length === 1 ? texts[0]?.shape.text?.trim() : undefined
  const query = hit && queryFor(hit)
  const aims: ClickAim[] = [
    ...(on ? [{ on }] : []),
    ...(query ? [{ shape: query.shape }, query] : []),
  ]
  // Another text or shape of that description may lie on top.
  const reaches = (aim: ClickAim): boolean => {
    const point = inputFor({ type: 'click', ...aim }, frame)
    return !!point && contains((hit ?? texts[0])?.box ?? { ...point, width: 0, height: 0 }, point)
  }
  const unique = new Map(aims.filter(reaches).map((aim) => [JSON.stringify(aim), aim]))
  const place = placeOf(input, frame)
  if (window && !hit && !on) return [place, ...missesOf(input, shapes, window)]
  // "Click to start" is no button, and a click anywhere would have done.
  const isButton = on === undefined || hit !== undefined
  return isButton ? [...unique.values(), place] : [place, ...unique.values()]
}

class Recorder {
  readonly inputs: ScenarioInput[] = []
  readonly aims: ClickAim[][] = []
  readonly #held = new Map<string, { input: { holdMs?: number }; ms: number }>()

  /** `frame` is the one during which the input arrived. */
  add(given: ProgramInput, frame: ProgramFrame): void {
    const now = Math.round(frame.startMs + frame.ms / 2)
    const timing = given.awaited ? {} : { ms: now }
    const { type, text, button } = given
    const name = type === 'key' || type === 'keyUp' ? `key ${text}` : 'button'
    if (type === 'release' || type === 'keyUp') {
      const held = this.#held.get(name)
      if (held && now > held.ms) held.input.holdMs = now - held.ms
      this.#held.delete(name)
    } else if (type === 'click' || type === 'key') {
      const aims = type === 'click' ? aimsOf(given, frame) : []
      const input: ScenarioInput =
        type === 'key'
          ? { type, key: text, ...timing }
          : { type, ...aims[0], ...(button && { button }), ...timing }
      this.#held.set(name, { input, ms: now })
      this.#push(input, aims)
    } else if (type === 'pointer')
      this.#addMove({ type: 'move', ...placeOf(given, frame), ...timing })
    else if (type === 'line') this.#push({ type, text })
    else this.#addTyping(given, frame, now)
  }

  #push(input: ScenarioInput, aims: ClickAim[] = []): void {
    if (this.inputs.length >= MAX_SCENARIO_INPUTS) return
    this.inputs.push(input)
    this.aims.push(aims)
  }

  #addMove(move: ScenarioInput): void {
    const last = this.inputs.at(-1)
    const isSoon =
      last?.type === 'move' && (move.ms ?? Infinity) - (last.ms ?? 0) < MS_BETWEEN_MOVES
    if (!isSoon) this.#push(move)
  }

  /** Each key that is typed into a field is an input. Only the field's final text is kept. */
  #addTyping({ target, text, isAppended }: ProgramInput, frame: ProgramFrame, ms: number): void {
    const fields = frame.shapes.filter(({ kind }) => kind === 'entry')
    const number = fields.findIndex(({ id }) => id === target) + 1
    const last = this.inputs.at(-1)
    const isSame = last?.type === 'field' && last.number === number
    const whole = isAppended ? (isSame ? last.text : (fields[number - 1]?.text ?? '')) + text : text
    if (isSame) last.text = whole
    else if (number > 0) this.#push({ type: 'field', number, text: whole, ms })
  }
}

/** Plays a run again up to a frame, and notes what each input was aimed at. */
export async function recordScenario(
  solution: FrameSource,
  { script, frame: lastFrame }: Witness,
  name: string,
): Promise<RecordedScenario> {
  const run = new ProgramRun(solution, script, new FrameBuffer({ maxBytes: 1e6 }))
  const { buffer } = run
  const recorder = new Recorder()
  const isOver = ({ number, startMs }: ProgramFrame): boolean =>
    number >= lastFrame || startMs >= MAX_SCENARIO_SECONDS * 1000
  while (run.hasMoreFrames && !isOver(buffer.last)) {
    let before = buffer.last
    await run.extend(Math.min(lastFrame - before.number, 200), Number.MAX_SAFE_INTEGER, false)
    for (let frame = buffer.at(before.number + 1); frame; frame = buffer.at(frame.number + 1)) {
      for (const input of script.inputs.slice(before.inputsUsed, frame.inputsUsed))
        recorder.add(input, before)
      before = frame
    }
    buffer.trim(buffer.last.number)
  }
  const { startMs, ms, end, waitingFor } = buffer.last
  const played = ((startMs + ms) / 1000) * (end || waitingFor ? PATIENCE : 1)
  const seconds = Math.min(Math.max(Math.ceil(played), LEAST_SECONDS), MAX_SCENARIO_SECONDS)
  const { seed, entry } = script
  const spareStart = buffer.last.start?.entry
  const starts = entry ? { start: entry } : spareStart && { spareStart }
  const { inputs, aims } = recorder
  return { scenario: { name, seed, seconds, inputs, ...starts }, aims }
}
