import { call } from '../../../host/requests'
import { counted } from '../../../domain/words'
import { notify, notifySaved } from '../../../ui/toasts'
import type { ProgramRecording } from '../../core/program-run-file'
import type { ProgramPlayback } from '../../core/ProgramPlayback'

const MAX_NAMED = 8

/** A frame that the user has gone to counts, although it may not be shown yet. */
function recordingOf({ script, moment, goal }: ProgramPlayback): ProgramRecording {
  return {
    ...script,
    moment: goal === undefined || moment.step !== undefined ? moment : { frame: goal },
  }
}

/** The message names the files, so that the sender knows what is being sent. */
export async function saveRun(playback: ProgramPlayback): Promise<void> {
  const saved = await call('program:saveRun', recordingOf(playback))
  if (!saved) return
  const named = saved.paths.slice(0, MAX_NAMED).join(', ')
  const left = saved.paths.length - MAX_NAMED
  notifySaved(`${saved.name}, with ${named}${left > 0 ? ` and ${counted(left, 'more file')}` : ''}`)
}

export async function saveCopy(playback: ProgramPlayback): Promise<void> {
  const folder = await call('program:saveCopy', recordingOf(playback))
  if (folder) notify('info', `The copy is in the folder ${folder}, and has its own window.`)
}
