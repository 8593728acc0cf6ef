// What this feature adds to the app: its services, its kinds of window and its notices.
import type { Params } from '../../domain/engine/params'
import type { ServicesIn } from '../../services'

export const TRIALS_SERVICES = {
  trials: () => import('.'),
}

declare module '../../services' {
  interface Services extends ServicesIn<typeof TRIALS_SERVICES> {}
}

declare module '../../services/host' {
  interface WindowRoutes {
    trials: { readonly page: 'trials' }
  }
}

declare module '../../services/notices' {
  interface Notices {
    trialsChosen: { readonly simulation: string; readonly params: Params }
  }
}
