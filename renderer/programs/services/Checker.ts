import * as z from 'zod'
import { InputError } from '../../domain/errors'
import type { Assignment } from '../core/assignment'
import type { Language } from '../core/language'
import { parseReply, ProgramStopped } from '../core/messages'
import { skipAll, underCaveat, type Verdict } from '../core/verdicts'
import { languageOf } from '../languages'
import { frameSourceOf } from './frame-source'
import type { ProgramFiles, ProgramHost, Submission } from './program-host'
import { encodeStart, Sandbox, SandboxNotStarted } from './Sandbox'
import { sourcesOf } from './used-files'

const MAX_SANDBOXES = 4
const MAX_ATTEMPTS = 2

/** A runtime adds this to a report if the program may act otherwise on the student's machine. */
const withCaveat = z.object({ caveat: z.string().max(1000).optional() })

type CheckSandbox = Pick<Sandbox, 'restart' | 'ask'>

/** Each submission gets a new worker, so that none can affect another's verdicts. */
export async function checkSubmission(
  sandbox: CheckSandbox,
  assignment: Assignment,
  submission: Submission,
): Promise<Verdict[]> {
  const { main } = submission
  let files: ProgramFiles
  try {
    files = await submission.read()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return skipAll(assignment.checks, error.message)
  }
  const language = languageOf(main)
  if (!language || !assignment.languages.includes(language.id))
    return skipAll(assignment.checks, `${main} is not in a language of the ${assignment.title}.`)
  for (let attempt = 1; ; attempt++) {
    try {
      return await checkOnce(sandbox, assignment, { language, main, files })
    } catch (error) {
      // A busy machine or a killed process can cause these, so none of them is a witness.
      if (!(error instanceof ProgramStopped || error instanceof SandboxNotStarted)) throw error
      if (attempt < MAX_ATTEMPTS) continue
      return skipAll(assignment.checks, `${error.message} It was tried twice, so run it yourself.`)
    }
  }
}

async function checkOnce(
  sandbox: CheckSandbox,
  assignment: Assignment,
  program: { language: Language; main: string; files: ProgramFiles },
): Promise<Verdict[]> {
  const { language, main, files } = program
  const source = frameSourceOf(sandbox, language, main, files)
  let caveat: string | undefined
  /** The worker has the files, and is not in the middle of a run. */
  let isReady = false
  const verdicts = await assignment.check({
    language,
    sources: sourcesOf(main, files),
    frames: {
      ...source,
      start(request) {
        isReady = false
        return source.start(request)
      },
    },
    async run(script) {
      const isFirst = !isReady
      if (isFirst) await sandbox.restart(language)
      isReady = true
      const start = { ...script, main, frames: 0, ms: 0, isCheck: true }
      const reply = await sandbox.ask(encodeStart(start, isFirst ? files : undefined))
      if (isFirst) caveat = parseReply(reply, withCaveat).caveat
      return reply
    },
  })
  return underCaveat(verdicts, caveat)
}

/** Checks submissions against one assignment, a few at a time. */
export class Checker {
  readonly #host: ProgramHost
  readonly #assignment: Assignment
  readonly #sandboxes: Sandbox[] = []
  /** Goes up with each `check` and `cancel`, so that earlier work can tell that it is stale. */
  #generation = 0

  constructor(host: ProgramHost, assignment: Assignment) {
    this.#host = host
    this.#assignment = assignment
  }

  /** Replaces any check in progress. Resolves when all are checked, or quietly after `cancel`. */
  async check(
    submissions: readonly Submission[],
    onChecked: (submission: Submission, verdicts: Verdict[]) => void | Promise<void>,
  ): Promise<void> {
    const generation = ++this.#generation
    const isStale = (): boolean => generation !== this.#generation
    const refuse = (): Promise<never> => Promise.reject(new Error('The check was cancelled.'))
    const queue = submissions.values()
    const count = Math.min(submissions.length, this.#host.cores, MAX_SANDBOXES)
    while (this.#sandboxes.length < count) this.#sandboxes.push(new Sandbox(this.#host))
    const work = async (sandbox: Sandbox): Promise<void> => {
      const untilStale: CheckSandbox = {
        restart: (language) => (isStale() ? refuse() : sandbox.restart(language)),
        ask: (request) => (isStale() ? refuse() : sandbox.ask(request)),
      }
      for (const submission of queue) {
        const verdicts = await checkSubmission(untilStale, this.#assignment, submission)
        if (isStale()) return
        await onChecked(submission, verdicts)
      }
    }
    try {
      await Promise.all(this.#sandboxes.map(work))
    } catch (error) {
      if (isStale()) return
      this.cancel()
      throw error
    }
  }

  /** Also frees the sandboxes' memory. */
  cancel(): void {
    this.#generation++
    for (const sandbox of this.#sandboxes.splice(0)) sandbox.close()
  }
}
