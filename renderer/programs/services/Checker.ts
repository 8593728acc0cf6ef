import { InputError } from '../../domain/errors'
import { answerIn } from '../core/messages'
import { CHECK_SEED, judge } from '../assignments/race/judge'
import { report } from '../assignments/race/report'
import { skipped, unjudged, type Verdict } from '../core/verdicts'
import type { Files, HandIn, ProgramMachine, Python } from './program-host'
import { startRequest } from './requests'

const MOST_PYTHONS = 4
const PATIENCE = { moves: 8000, frames: 50_000 }

/** Each hand-in gets a fresh interpreter, so that none can touch another's verdicts. */
export async function checkOn(python: Python, handIn: HandIn): Promise<Verdict[]> {
  let files: Files | undefined
  try {
    files = await handIn.read()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return unjudged(skipped(error.message))
  }
  await python.renew()
  return judge(async (rolls, looks) => {
    const script = { main: handIn.main, seed: CHECK_SEED, rolls, inputs: [], frames: 0, ms: 0 }
    const request = startRequest({ ...script, watch: { ...PATIENCE, looks } }, files)
    files = undefined
    return answerIn(await python.ask(request), report)
  })
}

/** Checks hand-ins, a few at a time. */
export class Checker {
  readonly #machine: ProgramMachine
  #pythons: Python[] = []
  /** Counts the cancellings, so that work from before one ends. */
  #turn = 0

  constructor(machine: ProgramMachine) {
    this.#machine = machine
  }

  /** Ends once each has been told, or quietly at `cancel`. It takes the place of a check under way. */
  async check(
    handIns: readonly HandIn[],
    tell: (handIn: HandIn, verdicts: Verdict[]) => void | Promise<void>,
  ): Promise<void> {
    const turn = ++this.#turn
    const queue = handIns.values()
    const count = Math.min(handIns.length, this.#machine.cores, MOST_PYTHONS)
    while (this.#pythons.length < count) this.#pythons.push(this.#machine.startPython())
    const work = async (python: Python): Promise<void> => {
      for (const handIn of queue) {
        const verdicts = await checkOn(this.#until(turn, python), handIn)
        if (turn !== this.#turn) return
        await tell(handIn, verdicts)
      }
    }
    try {
      await Promise.all(this.#pythons.map(work))
    } catch (error) {
      if (turn !== this.#turn) return
      this.cancel()
      throw error
    }
  }

  /** Also frees the Pythons' memory. */
  cancel(): void {
    this.#turn++
    for (const python of this.#pythons.splice(0)) python.close()
  }

  /** Keeps work that was cancelled from using a Python again. */
  #until(turn: number, python: Python): Python {
    const cancelled = (): Promise<never> => Promise.reject(new Error('The check was cancelled.'))
    return {
      renew: () => (turn === this.#turn ? python.renew() : cancelled()),
      ask: (request) => (turn === this.#turn ? python.ask(request) : cancelled()),
      close: () => python.close(),
    }
  }
}
