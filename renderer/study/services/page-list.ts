// The services of a study's web page. They are apart from `list.ts`, which would bring in the workbook libraries.
import type { ServicesIn } from '../../services'

export const STUDY_PAGE_SERVICES = {
  study: () => import('./page-sessions'),
  atHome: () => import('./at-home'),
}

declare module '../../services' {
  interface Services extends ServicesIn<Pick<typeof STUDY_PAGE_SERVICES, 'atHome'>> {}
}
