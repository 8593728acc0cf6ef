import * as z from 'zod'
import { handler } from '../../services/handler'
import type { Host } from '../../services/host'
import exportHandlers from './exports'
import groupHandlers from './groups'
import importHandlers from './imports'
import participantHandlers from './participants'
import enrolmentHandlers from './enrolment'
import rehearsalHandlers from './rehearsal'
import resultHandlers from './results'
import sessionHandlers from './sessions'
import setUpHandlers, { studySettingsIn } from './set-up'
import { storesOf } from './single-store'

/** Whatever opens a dialog answers with nothing if the user cancels. A save gives the file's name. */
export default function handlers(host: Host) {
  const settings = studySettingsIn(host)
  const { store, singles } = storesOf(host)
  return {
    open: handler(z.void(), () => void host.open({ page: 'study' })),
    ...setUpHandlers(host, settings),
    ...sessionHandlers(host, store, settings),
    ...resultHandlers(store, singles),
    ...enrolmentHandlers(store),
    ...participantHandlers(store, singles),
    ...groupHandlers(store),
    ...rehearsalHandlers(store),
    ...importHandlers(store, singles),
    ...exportHandlers(host, store, singles),
  }
}
