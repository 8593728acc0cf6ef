import { InputError } from '../../../domain/errors'
import { fileOfDraft, withPlay } from '../../assignments/custom/draft'
import type { AssignmentDraft, AssignmentPrograms, DraftAims } from '../../assignments/custom/draft'
import type { AssignmentFile, StoredProgram } from '../../assignments/custom/file'
import { proposeChecks } from '../../assignments/custom/proposals'
import { recordScenario } from '../../assignments/custom/recording'
import type { Witness } from '../../core/verdicts'
import { languageOf } from '../../languages'
import { frameSourceOf } from '../frame-source'
import { filesOfStored, prepareAssignment, type PreparedAssignment } from '../own-assignment'
import type { ProgramHost } from '../program-host'
import { Sandbox } from '../Sandbox'
import { sourcesOf } from '../used-files'

const MAX_PLAYS = 20

export interface AssignmentRoute {
  readonly page: 'assignment'
  readonly maker: AssignmentMaker
}

/** The assignment of one window. It lives in the host, so a page that reloads loses nothing. */
export class AssignmentMaker {
  draft: AssignmentDraft
  programs: AssignmentPrograms
  aims: DraftAims = {}
  /** Counts the changes that the page did not make, so that a late edit cannot undo one. */
  revision = 0
  isPlaying = false
  #saved: string
  #prepared: { text: string; result: Promise<PreparedAssignment> } | undefined

  constructor(draft: AssignmentDraft, programs: AssignmentPrograms) {
    this.draft = draft
    this.programs = programs
    this.#saved = this.#contents
  }

  get isUnsaved(): boolean {
    return this.#saved !== this.#contents
  }

  /** Throws an InputError that says what is still missing. */
  get file(): AssignmentFile {
    return fileOfDraft(this.draft, this.programs)
  }

  get #contents(): string {
    return JSON.stringify([this.draft, this.programs])
  }

  /** Returns a function to call once the file as it is now has been written. */
  beginSaving(): () => void {
    const contents = this.#contents
    return () => void (this.#saved = contents)
  }

  /** Runs the solution against the kept checks. Only what changes a verdict makes it run again. */
  prepare(host: ProgramHost): Promise<PreparedAssignment> {
    const file = fileOfDraft({ ...this.draft, title: 'Draft', task: '' }, this.programs)
    const text = JSON.stringify({
      ...file,
      checks: file.checks.map((one) => ({ ...one, points: 0 })),
    })
    if (this.#prepared?.text !== text)
      this.#prepared = { text, result: prepareAssignment(host, file) }
    return this.#prepared.result
  }

  /** Adds a scenario, and the checks that the solution passes in it. */
  async addPlay(host: ProgramHost, solution: StoredProgram, played: Witness): Promise<void> {
    const language = languageOf(solution.main)
    if (!language) throw new InputError(`${solution.main} is not a program.`)
    const names = this.draft.scenarios.map(({ name }) => name)
    if (names.length >= MAX_PLAYS)
      throw new InputError(`An assignment can have ${MAX_PLAYS} plays.`)
    let number = names.length + 1
    while (names.includes(`play ${number}`)) number++
    const files = filesOfStored(solution)
    const sandbox = new Sandbox(host)
    const frames = frameSourceOf(sandbox, language, solution.main, files)
    try {
      const recorded = await recordScenario(frames, played, `play ${number}`)
      const program = { language, frames, sources: sourcesOf(solution.main, files) }
      const ids = this.draft.proposals.map(({ check }) => check.id)
      const proposals = await proposeChecks(program, recorded.scenario, ids)
      this.draft = withPlay(this.draft, recorded, proposals)
      this.aims = { ...this.aims, [recorded.scenario.name]: recorded.aims }
      this.programs = { ...this.programs, solution }
      this.revision++
    } finally {
      sandbox.close()
    }
  }
}
