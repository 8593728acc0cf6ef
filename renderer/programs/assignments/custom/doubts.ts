// The reasons why a run may say nothing about its program.
import { counted } from '../../../domain/words'
import { isUnstarted, type ProgramFrame } from '../../core/FrameBuffer'
import type { ProgramScript } from '../../core/messages'
import type { FrameSource } from '../../core/ProgramRun'
import type { Scenario, ScenarioInput } from '../../core/scenario'
import { describeInput, inputFor } from '../../core/scenario-inputs'
import { ScenarioRun } from '../../core/ScenarioRun'
import { squeezed } from '../../core/shape-query'
import { PASS, skipped } from '../../core/verdicts'
import type { CheckSpec } from './file'
import { failed, type Finding } from './watcher'

/** What a program that still waits is given, to learn whether the scenario held it back. */
const SPARE: Readonly<Record<string, ScenarioInput>> = {
  click: { type: 'click', x: 0.5, y: 0.5 },
  key: { type: 'key', key: 'space' },
  line: { type: 'line', text: '1' },
}
const SPARE_ROUNDS = 3
/** A program that has not come to its inputs yet gets this many times the scenario's time more. */
const SPARE_TIME = 3

/** A run at the end of its scenario. */
export interface Played extends Pick<ScenarioRun, 'given' | 'ungiven' | 'last'> {
  readonly script: ProgramScript
  readonly isStartToBlame: boolean
}

export function findError({
  last: { end, start, printed },
  isStartToBlame: isOurs,
}: Played): Finding {
  if (!end || end.kind === 'done') return PASS
  if (isOurs)
    return skipped(`It was started with ${start?.entry}, which may not fit it. ${end.message}`)
  const location = end.stack.at(-1)
  const isOwnFault = end.kind === 'error' || (end.isEndlessLoop === true && !printed)
  const where = location && { location: { file: location.file, line: location.line } }
  return isOwnFault ? failed(end.message, where) : { ...skipped(end.message), ...where }
}

/** Why a run cannot show that the program lacks what a check looks for. */
export function doubtOf(check: CheckSpec, played: Played): string | undefined {
  const error = findError(played)
  if (error.verdict === 'skipped') return error.message
  if (error.verdict === 'fail') return 'It stopped with an error before this could be judged.'
  if (isUnstarted(played.last) && check.kind !== 'own-tests')
    return 'Nothing in it starts it. Open it and start it yourself, or give the scenario a "start".'
  const aimed = played.ungiven.find((input) =>
    input.type === 'click' ? (input.on ?? input.shape) : input.type === 'field',
  )
  const takesClicks = played.last.waitingFor === 'click' || played.last.listensFor.includes('click')
  if (!aimed || (aimed.type === 'click' && !takesClicks)) return undefined
  // The check may be about the very thing that is missing.
  const isAboutIt =
    aimed.type === 'click' &&
    (check.kind === 'says'
      ? squeezed(check.text) === squeezed(aimed.on ?? '')
      : check.kind === 'draws' &&
        check.shape === aimed.shape &&
        (check.colour ?? aimed.colour) === aimed.colour)
  return isAboutIt
    ? undefined
    : `The scenario has ${describeInput(aimed)}, and the program shows none.`
}

/** The kind of input that the program would need in order to go on. */
function lackedBy(
  { waitingFor, listensFor, end }: ProgramFrame,
  { inputs }: Scenario,
): string | undefined {
  if (end) return undefined
  if (waitingFor && waitingFor !== 'event') return waitingFor
  return listensFor.find((type) => type in SPARE && !inputs.some((input) => input.type === type))
}

/** A spare click that hit a button would be one more move in the game, and so prove nothing. */
function spareFor(last: ProgramFrame, scenario: Scenario): ScenarioInput | undefined {
  const type = lackedBy(last, scenario) ?? ''
  const misses = scenario.inputs.flatMap((one): ScenarioInput[] =>
    one.type === 'click' && type === 'click' && one.on
      ? [{ type, on: one.on, miss: 'vertically' }]
      : [],
  )
  return misses.find((miss) => inputFor(miss, last)) ?? SPARE[type]
}

export interface Overtime {
  /** Why the scenario may have held the program back. */
  readonly reason: string
  /** It asked a question, and did not accept our answers. */
  readonly isStuck: boolean
}

/** Gives a program more time or a few more inputs. Returns nothing if it needed neither. */
export async function playOn(
  run: ScenarioRun,
  scenario: Scenario,
  see: (frame: ProgramFrame) => void,
): Promise<Overtime | undefined> {
  const [given, { waitingFor, end }] = [run.given.length, run.last]
  if (run.ungiven.length > 0 && !waitingFor && !end) {
    run.continueFor(SPARE_TIME * scenario.seconds)
    for await (const frame of run.frames()) see(frame)
    const reason = `It takes its inputs only after the scenario’s ${counted(scenario.seconds, 'second')}.`
    if (run.given.length > given) return { reason, isStuck: false }
  }
  let first: ScenarioInput | undefined
  for (let round = 0; round < SPARE_ROUNDS && (round === 0 || run.last.waitingFor); round++) {
    const spare = spareFor(run.last, scenario)
    if (!spare) break
    run.continueFor(scenario.seconds, spare)
    for await (const frame of run.frames()) see(frame)
    if (!run.withhold(spare)) first ??= spare
  }
  const reason = `It waits for a ${first?.type} that the scenario does not have, and this depends on it.`
  return first && { reason, isStuck: first === SPARE.line && run.last.end?.kind !== 'done' }
}

/** Whether the program's error may come from the expression that it was started with. */
export async function isStartToBlame(
  source: FrameSource,
  scenario: Scenario,
  last: ProgramFrame,
): Promise<boolean> {
  if (last.end?.kind !== 'error' || !last.start?.entry || last.windows.length > 0) return false
  const loaded = new ScenarioRun(source, { ...scenario, start: '' })
  let message: string | undefined
  for await (const { end } of loaded.frames()) message = end?.message
  return message !== last.end.message
}
