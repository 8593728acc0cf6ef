import type { Advance, ProgramScript } from '../core/messages'
import { isProgramName } from './file-names'
import type { Verdict } from '../core/verdicts'
import { tornTextOf } from '../../domain/text'
import { Checker } from './Checker'
import { givenOf, isNamedIn, isOurs } from './program-files'
import type { Files, HandIn, ProgramMachine, Python } from './program-host'
import { startRequest } from './requests'

/** A new file matters only if the code names it, so that an export beside it restarts nothing. */
function hasChanged(before: Files, now: Files): boolean {
  const isKept = ([path, bytes]: [string, Uint8Array]): boolean => {
    const others = now.get(path)
    return others?.length === bytes.length && bytes.every((byte, at) => byte === others[at])
  }
  if (!givenOf(before).every(isKept)) return true
  const sources = givenOf(now).filter(([path]) => isProgramName(path))
  const code = sources.map(([, bytes]) => tornTextOf(bytes).toLowerCase()).join('\n')
  return givenOf(now).some(([path]) => !before.get(path) && isNamedIn(code, path))
}

/** The program of one window. Its code, its run and its check are all of the same files. */
export class OpenProgram {
  readonly #handIn: HandIn
  readonly #python: Python
  readonly #checker: Checker
  readonly #stopWatching: (() => void) | undefined
  #files: Promise<Files>
  #starts = 0
  #isClosed = false

  constructor(machine: ProgramMachine, handIn: HandIn, onSaved: () => void) {
    this.#handIn = handIn
    this.#python = machine.startPython()
    this.#checker = new Checker(machine)
    this.#files = handIn.read()
    this.#files.catch(() => {})
    this.#stopWatching = handIn.watch?.(() => void this.#readAgain(onSaved))
  }

  /** A program that cannot be read has none, and `start` says why. */
  async sources(): Promise<[string, string][]> {
    const files = await this.#files.then(givenOf, () => [])
    return files
      .filter(([path]) => path === this.#handIn.main || (isProgramName(path) && !isOurs(path)))
      .map(([path, bytes]) => [path, tornTextOf(bytes)])
  }

  async start(request: ProgramScript & Advance): Promise<string> {
    const turn = ++this.#starts
    const files = await this.#files
    if (turn !== this.#starts || this.#isClosed) throw new Error('Python was started anew.')
    await this.#python.renew()
    return this.#python.ask(startRequest({ ...request, main: this.#handIn.main }, files))
  }

  advance(request: Advance): Promise<string> {
    return this.#python.ask(JSON.stringify(request))
  }

  async check(): Promise<Verdict[] | undefined> {
    let found: Verdict[] | undefined
    const files = this.#files
    const handIn = { ...this.#handIn, read: () => files }
    await this.#checker.check([handIn], (_handIn, verdicts) => void (found = verdicts))
    return found
  }

  close(): void {
    this.#isClosed = true
    this.#stopWatching?.()
    this.#python.close()
    this.#checker.cancel()
  }

  /** A file that is gone, as it is for a moment while some editors save, leaves the run as it is. */
  async #readAgain(onSaved: () => void): Promise<void> {
    const files = await this.#handIn.read().catch(() => undefined)
    const before = await this.#files.catch(() => undefined)
    if (!files || (before && !hasChanged(before, files))) return
    this.#files = Promise.resolve(files)
    onSaved()
  }
}
