import type { FrameRequest, ProgramScript, StartRequest } from '../core/messages'
import type { TraceQuery } from '../core/trace-query'
import { assignmentMatching } from '../assignments'
import type { Assignment } from '../core/assignment'
import { languageOf } from '../languages'
import { isProgramName, nameOf } from './file-names'
import { areSameBytes, decodeSourceText } from '../core/source-text'
import type { Verdict } from '../core/verdicts'
import { decodeLenient } from '../../domain/text'
import { Checker } from './Checker'
import { includedFiles, isNamedIn } from './program-files'
import type { ProgramFiles, Submission, ProgramHost } from './program-host'
import { encodeStart, Sandbox } from './Sandbox'

/** A new file matters only if the code names it, so that an export beside it restarts nothing. */
function hasChanged(before: ProgramFiles, now: ProgramFiles): boolean {
  if (!includedFiles(before).every(([path, bytes]) => areSameBytes(bytes, now.get(path))))
    return true
  const sources = includedFiles(now).filter(([path]) => isProgramName(path))
  const code = sources.map(([, bytes]) => decodeLenient(bytes).toLowerCase()).join('\n')
  return includedFiles(now).some(([path]) => !before.get(path) && isNamedIn(code, path))
}

/** The program of one window. Its code, its run and its check all use the same copy of the files. */
export class OpenProgram {
  readonly #submission: Submission
  readonly #sandbox: Sandbox
  /** Frames are played again here for their steps, so that the run itself stays where it is. */
  readonly #traceSandbox: Sandbox
  readonly #host: ProgramHost
  readonly #stopWatching: (() => void) | undefined
  #assignment: Assignment | undefined
  #checker: Checker | undefined
  readonly #onSaved: () => void
  #reading = Promise.resolve()
  #files: Promise<ProgramFiles>
  readonly #latestStart = new Map<Sandbox, unknown>()
  /** The run's first worker is started before the page asks for it. */
  #firstWorker: Promise<void> | undefined
  #isClosed = false

  constructor(
    host: ProgramHost,
    submission: Submission,
    onSaved: () => void,
    assignment?: Assignment,
  ) {
    this.#host = host
    this.#assignment = assignment
    this.#submission = submission
    this.#sandbox = new Sandbox(host)
    this.#traceSandbox = new Sandbox(host)
    const language = languageOf(submission.main)
    this.#firstWorker = language && this.#sandbox.restart(language)
    this.#firstWorker?.catch(() => {})
    this.#files = submission.read()
    this.#files.catch(() => {})
    this.#onSaved = onSaved
    this.#stopWatching = submission.watch?.(() => void this.readAgain())
  }

  get files(): Promise<ProgramFiles> {
    return this.#files
  }

  /** The one that was given, or else the first that the code has matched since it was opened. */
  async assignment(): Promise<Assignment | undefined> {
    const { main } = this.#submission
    const bytes = (await this.#files.catch(() => undefined))?.get(main)
    const code = bytes ? decodeSourceText(bytes, languageOf(main)).text : ''
    return (this.#assignment ??= assignmentMatching(languageOf(main), nameOf(main), code))
  }

  start(request: ProgramScript & FrameRequest): Promise<string> {
    return this.#startIn(this.#sandbox, request)
  }

  trace(request: ProgramScript & { trace: TraceQuery }): Promise<string> {
    return this.#startIn(this.#traceSandbox, { ...request, frames: 1, ms: 0 })
  }

  advance(request: FrameRequest): Promise<string> {
    return this.#sandbox.ask(JSON.stringify(request))
  }

  async check(): Promise<Verdict[] | undefined> {
    let found: Verdict[] | undefined
    const assignment = await this.assignment()
    if (!assignment || this.#isClosed) return undefined
    this.#checker ??= new Checker(this.#host, assignment)
    const files = this.#files
    const submission = { ...this.#submission, read: () => files }
    await this.#checker.check([submission], (_submission, verdicts) => void (found = verdicts))
    return found
  }

  /** One read at a time, so that an older one never wins. The `added` file matters in any case. */
  readAgain(added?: string): Promise<void> {
    return (this.#reading = this.#reading.then(() => this.#read(added)))
  }

  close(): void {
    this.#isClosed = true
    this.#stopWatching?.()
    this.#sandbox.close()
    this.#traceSandbox.close()
    this.#checker?.cancel()
  }

  async #startIn(
    sandbox: Sandbox,
    request: Omit<StartRequest, 'main' | 'limits'>,
  ): Promise<string> {
    this.#latestStart.set(sandbox, request)
    const files = await this.#files
    if (request !== this.#latestStart.get(sandbox) || this.#isClosed)
      throw new Error('The program was restarted.')
    const { main } = this.#submission
    const language = languageOf(main)
    if (!language) throw new Error('There is no program to run.')
    const started = sandbox === this.#sandbox ? this.#firstWorker : undefined
    if (started) this.#firstWorker = undefined
    await (started ?? sandbox.restart(language))
    if (request !== this.#latestStart.get(sandbox)) throw new Error('The program was restarted.')
    return sandbox.ask(encodeStart({ ...request, main }, files))
  }

  /** Some editors remove a file for a moment while saving, so a missing file changes nothing. */
  async #read(added?: string): Promise<void> {
    const files = await this.#submission.read().catch(() => undefined)
    const before = await this.#files.catch(() => undefined)
    const isAdded = added !== undefined && !before?.get(added)
    if (!files || (before && !isAdded && !hasChanged(before, files))) return
    this.#files = Promise.resolve(files)
    this.#onSaved()
  }
}
