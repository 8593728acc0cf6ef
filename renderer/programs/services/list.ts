// What this feature adds to the app: its services, its kinds of window and its notices.
import type { ServicesIn } from '../../services'
import type { MarkBook } from '../core/marking/marks'
import type { Verdict } from '../core/verdicts'
import type { AssignmentRoute } from './making/AssignmentMaker'
import type { ClassRoute, ProgramHost, ProgramRoute } from './program-host'

/** A host that runs no programs still recognises a dropped one, so that it can say so. */
export const DROP_SERVICES = { droppedFiles: () => import('./dropped-files') }

export const PROGRAM_SERVICES = {
  programs: () => import('.'),
  assignment: () => import('./making'),
  program: () => import('./program-window'),
  programPage: () => import('./web-page'),
  class: () => import('./marking'),
}

declare module '../../services' {
  interface Services extends ServicesIn<typeof DROP_SERVICES & typeof PROGRAM_SERVICES> {}
}

declare module '../../services/host' {
  interface WindowRoutes {
    programs: { readonly page: 'programs' }
    program: ProgramRoute
    assignment: AssignmentRoute
    class: ClassRoute
  }
  interface Host {
    /** It is there if this host can run students' programs. */
    programHost?(): Promise<ProgramHost>
  }
}

declare module '../../services/notices' {
  interface Notices {
    /** The files of the window's program have changed. */
    programSaved: undefined
    /** A play has begun to be added to the window's assignment, or has been added. */
    assignmentChanged: undefined
    /** An assignment's file has been dropped on a class's window. */
    assignmentDropped: undefined
    /** One more of a class's submissions has its verdicts. */
    submissionChecked: { readonly key: string; readonly verdicts: Verdict[] }
    /** Marks could not be saved, or now they have been. */
    savingMarks: { readonly problem: string | undefined }
    /** The teacher has changed marks in another window. */
    marksChanged: MarkBook
  }
}
