import { newSeed } from '../../renderer/domain/engine/random'
import { ASSIGNMENTS } from '../../renderer/programs/assignments'
import { assignmentFrom } from '../../renderer/programs/assignments/custom'
import { readAssignment } from '../../renderer/programs/assignments/custom/file'
import type { Assignment } from '../../renderer/programs/core/assignment'
import type { Language } from '../../renderer/programs/core/language'
import { filesOfStored } from '../../renderer/programs/services/own-assignment'
import type { ProgramHost } from '../../renderer/programs/services/program-host'
import type { ProgramPageContents } from '../../renderer/programs/services/web-page/contents'
import type { Folder, Host } from '../../renderer/services/host'
import { Store } from '../../renderer/ui/store'
import { PageWindow } from '../PageWindow'
import { storedFolder, unlessRefused } from '../storage'
import { frameHost } from './sandbox-frame'
import { withTabDrafts } from './tab-drafts'
import { WorkFolder } from './WorkFolder'

function assignmentOf({ assignment }: ProgramPageContents): Assignment | undefined {
  if (assignment && 'text' in assignment) return assignmentFrom(readAssignment(assignment.text))
  return ASSIGNMENTS.find(({ id }) => id === assignment?.id)
}

function needsDesktop(): never {
  throw new Error('That needs the desktop app.')
}

/** The services' Host in a web page that holds one program. */
export class ProgramPageHost implements Host {
  readonly window = new PageWindow()
  /** The browser has refused to store something, so work lasts only as long as the page. */
  readonly isRefused = new Store(unlessRefused(() => localStorage.length) === undefined)
  readonly data: Folder = withTabDrafts(storedFolder(() => this.isRefused.set(true)))
  readonly work: WorkFolder
  readonly contents: ProgramPageContents
  readonly open = needsDesktop
  readonly blankPage = needsDesktop
  readonly workbookOf = needsDesktop
  readonly #programHost: ProgramHost

  constructor(contents: ProgramPageContents, language: Language) {
    const { title, workId, program, recording } = contents
    const work = new WorkFolder(workId, filesOfStored(program), () => this.isRefused.set(true))
    const assignment = assignmentOf(contents)
    this.contents = contents
    this.work = work
    this.#programHost = frameHost(language.id)
    this.window.route = {
      page: 'program',
      submission: {
        student: title,
        file: program.main,
        main: program.main,
        recording,
        sourceFolder: work,
        read: () => work.read(),
        watch: (onChange) => work.watch(onChange),
      },
      seed: contents.seed ?? recording?.seed ?? newSeed(),
      isOwn: true,
      assignment,
      tab: assignment && 'Check',
    }
  }

  programHost(): Promise<ProgramHost> {
    return Promise.resolve(this.#programHost)
  }

  windows(): PageWindow[] {
    return [this.window]
  }

  warn(text: string): void {
    this.window.send('toast', { kind: 'warning', text })
  }

  print(line: string): void {
    console.log(line)
  }

  printError(line: string): void {
    console.warn(line)
  }

  /** A page has no exit status. */
  fail(): void {}
}
