// The window in which a teacher makes an assignment.
import * as z from 'zod'
import { InputError } from '../../../domain/errors'
import { saveAs, writeUserFile } from '../../../services/files'
import { handler, routeIn } from '../../../services/handler'
import type { Host, HostWindow } from '../../../services/host'
import { assignmentDraft, keptChecks } from '../../assignments/custom/draft'
import { writeAssignment } from '../../assignments/custom/file'
import {
  blankStarter,
  requireNoSolutionIn,
  studentsCopy,
} from '../../assignments/custom/students-copy'
import { LANGUAGES, languageOf } from '../../languages'
import { programHostOf, submissionsAt } from '../opening'
import { loadAssignmentFile, storedProgram } from '../own-assignment'
import type { AssignmentMaker } from './AssignmentMaker'

const UNSAVED = {
  message: 'This assignment has changes that are not saved.',
  action: 'Discard them',
}

export default function handlers(host: Host) {
  const guarded = new WeakSet<HostWindow>()

  function makerOf(window: HostWindow): AssignmentMaker {
    const { maker } = routeIn(window, 'assignment')
    if (!guarded.has(window)) window.askBeforeClosing(() => (maker.isUnsaved ? UNSAVED : undefined))
    guarded.add(window)
    return maker
  }

  function setStarter(
    maker: AssignmentMaker,
    starter: AssignmentMaker['programs']['starter'],
  ): void {
    requireNoSolutionIn(starter, maker.programs.solution)
    maker.programs = { ...maker.programs, starter }
  }

  return {
    get: handler(z.void(), (_nothing, window) => {
      const { draft, aims, revision, isPlaying, programs } = makerOf(window)
      const { starter, solution } = programs
      const starterFiles = Object.keys(starter?.files ?? {})
      const isBlank =
        !starter || starter.files[starter.main] === (languageOf(starter.main)?.blankProgram ?? '')
      return { draft, aims, revision, isPlaying, starterFiles, isBlank, solution: solution?.main }
    }),
    edit: handler(z.object({ draft: assignmentDraft, revision: z.int() }), (edit, window) => {
      const maker = makerOf(window)
      if (edit.revision === maker.revision) maker.draft = edit.draft
    }),
    /** The kept checks that the solution does not pass. */
    tryChecks: handler(z.void(), async (_nothing, window) => {
      const maker = makerOf(window)
      if (keptChecks(maker.draft).length === 0) return []
      const { unmet } = await maker.prepare(await programHostOf(host))
      return unmet.map(({ check, verdict, message }) => ({ check, verdict, message }))
    }),
    chooseStarter: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Programs', extensions: LANGUAGES.flatMap((one) => one.extensions) }
      const [file] = await window.pickFiles({
        title: 'Choose the program that students start from',
        filter,
      })
      const [program] = await submissionsAt(host, file?.path ? [file.path] : [])
      if (program) setStarter(makerOf(window), storedProgram(program.main, await program.read()))
    }),
    removeStarter: handler(z.void(), (_nothing, window) => {
      const maker = makerOf(window)
      setStarter(maker, maker.programs.solution && blankStarter(maker.programs.solution))
    }),
    save: handler(z.void(), async (_nothing, window) => {
      const maker = makerOf(window)
      const [{ file }, markSaved] = [maker, maker.beginSaving()]
      const options = {
        title: 'Save the assignment, with its solution',
        name: `${file.title} (teacher).json`,
      }
      const name = await saveAs(window, options, writeAssignment(file))
      if (name) markSaved()
      return name
    }),
    saveCopy: handler(z.void(), async (_nothing, window) => {
      const maker = makerOf(window)
      const { file } = maker
      const programHost = await programHostOf(host)
      const copy = studentsCopy(file, (await maker.prepare(programHost)).file)
      const target = await window.pickSaveFile({
        title: 'Save the copy for students',
        name: `${file.title}.json`,
      })
      if (!target) return undefined
      const there = target.path === undefined ? undefined : programHost.locate(target.path)
      const old = there && (await loadAssignmentFile(there.file).catch(() => undefined))
      if (old?.solution)
        throw new InputError(
          `${target.name} holds an assignment’s solution. Give the copy another name.`,
        )
      await writeUserFile(target, writeAssignment(copy))
      return target.name
    }),
  }
}
