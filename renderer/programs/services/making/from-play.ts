import type { Host, HostWindow } from '../../../services/host'
import { blankStarter } from '../../assignments/custom/students-copy'
import type { Witness } from '../../core/verdicts'
import { languageOf } from '../../languages'
import { stemOf } from '../file-names'
import { programHostOf } from '../opening'
import { storedProgram } from '../own-assignment'
import type { ProgramFiles } from '../program-host'
import { AssignmentMaker } from './AssignmentMaker'

/** The assignment window that each program's window has opened. */
const opened = new WeakMap<HostWindow, { window: HostWindow; maker: AssignmentMaker }>()

function titleFrom(main: string): string {
  const words = stemOf(main)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .toLowerCase()
  const title = words
    .replace(/\b(solution|answer)s?\b/g, '')
    .trim()
    .slice(0, 100)
  return title.charAt(0).toUpperCase() + title.slice(1)
}

/** A second play from the same window is added to the assignment that the first one began. */
export async function makeAssignment(
  host: Host,
  from: HostWindow,
  main: string,
  files: ProgramFiles,
  played: Witness,
): Promise<void> {
  const typed = played.script.inputs.map(({ text }) => text).join('\n')
  const solution = storedProgram(main, files, typed)
  let target = opened.get(from)
  if (!target || !host.windows().includes(target.window)) {
    const draft = { title: titleFrom(main), task: '', scenarios: [], proposals: [] }
    const programs = { language: languageOf(main)?.id, starter: blankStarter(solution), solution }
    const maker = new AssignmentMaker(draft, programs)
    target = { maker, window: host.open({ page: 'assignment', maker }) }
    opened.set(from, target)
  }
  const { window, maker } = target
  if (maker.isPlaying) return
  maker.isPlaying = true
  window.send('assignmentChanged', undefined)
  try {
    await maker.addPlay(await programHostOf(host), solution, played)
  } finally {
    maker.isPlaying = false
    window.send('assignmentChanged', undefined)
    window.raise?.()
  }
}
