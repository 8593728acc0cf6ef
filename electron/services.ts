import { DROP_SERVICES, PROGRAM_SERVICES } from '../renderer/programs/services/list'
import { SHARED_SERVICES } from '../renderer/services'
import { SINGLE_TRIAL_SERVICES, STUDY_SERVICES } from '../renderer/study/services/list'
import { TRIALS_SERVICES } from '../renderer/trials/services/list'

export const DESKTOP_SERVICES = {
  ...SHARED_SERVICES,
  ...TRIALS_SERVICES,
  ...SINGLE_TRIAL_SERVICES,
  ...STUDY_SERVICES,
  ...DROP_SERVICES,
  ...PROGRAM_SERVICES,
}
