// What this feature adds to the app: its services, its kinds of window and its notices.
import type { ServicesIn } from '../../services'
import type { Study } from '../core/study'

/** A host that leaves out the rest of the study still records the midpoint's trials. */
export const SINGLE_TRIAL_SERVICES = { singleTrials: () => import('./single-trials') }

export const STUDY_SERVICES = { study: () => import('.') }

declare module '../../services' {
  interface Services extends ServicesIn<typeof SINGLE_TRIAL_SERVICES & typeof STUDY_SERVICES> {}
}

declare module '../../services/host' {
  interface WindowRoutes {
    study: { readonly page: 'study'; readonly opened?: Study }
  }
}

declare module '../../services/notices' {
  interface Notices {
    singleTrialsChanged: undefined
    /** From a file, for the study's window to run. */
    studyOpened: Study
  }
}
