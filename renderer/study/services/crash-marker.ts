import type { Host } from '../../services/host'

/** It exists while a session runs, so finding it at start-up means that the app crashed. */
const MARKER = 'study-running'

export const STUDY_FOLDER = 'midpoint-data'
/** It is in that folder while the stored files may not agree with the decisions about them. */
export const CHANGE_MARKER = 'change-unfinished'

export function markRunning({ data }: Host, isRunning: boolean): void {
  try {
    if (isRunning) data.file(MARKER).writeNow('')
    else data.file(MARKER).removeNow()
  } catch {
    // Without the marker, the offer to resume still waits in the study's window.
  }
}

/** After a crash in a session, the study's window opens with its offer to resume. */
export function offerResumeAfterCrash(host: Host): void {
  if (host.data.file(MARKER).stamp() === undefined) return
  host.open({ page: 'study' })
  markRunning(host, false)
}

/** Finishes a new ID or a withdrawal that a crash interrupted, even if the study is never opened. */
export async function finishChangeAfterCrash(host: Host): Promise<void> {
  if (host.data.folder(STUDY_FOLDER).file(CHANGE_MARKER).stamp() === undefined) return
  const { storesOf } = await import('./single-store')
  await storesOf(host).store.read()
}
