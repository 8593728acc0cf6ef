import * as z from 'zod'
import { handler } from '../handler'
import type { Host } from '../host'
import exportHandlers from './exports'
import resultHandlers from './results'
import sessionHandlers from './sessions'
import setUpHandlers, { studySettingsIn } from './set-up'
import singleTrialHandlers, { SingleTrials } from './single-trials'
import { TrialStore } from './trial-store'

/** Whatever opens a dialog answers with nothing if the user cancels. A save gives the file's name. */
export default function handlers(host: Host) {
  const settings = studySettingsIn(host)
  const store = new TrialStore(host.data.folder('midpoint-data'))
  const singles = new SingleTrials(store)
  return {
    open: handler(z.void(), () => void host.open({ page: 'study' })),
    ...setUpHandlers(settings),
    ...sessionHandlers(host, store, settings),
    ...singleTrialHandlers(singles),
    ...resultHandlers(store, singles),
    ...exportHandlers(store, singles),
  }
}
