import type { Host } from '../host'

/** It exists while a session runs, so one found at the start tells of a crash. */
const MARKER = 'study-running'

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
