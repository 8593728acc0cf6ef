import type { Playback } from '../../domain/engine/playback'
import { writeRunFile } from '../../domain/engine/run-file'
import { call } from '../../host/requests'
import { attempt, notify } from '../../ui/toasts'
import { commitTyping } from '../../ui/typing'

const EVERY_MS = 2000

/** Keeps the `--record` file up to date: often, on each result, and as the window closes. */
export function startRecording(playback: Playback): void {
  let recorded = ''
  function record(): void {
    attempt(async () => {
      const text = writeRunFile({ simulation: playback.simulation, script: playback.run.script })
      if (text === recorded) return
      const note = await call('runs:record', text)
      recorded = text
      if (note) notify('info', note)
    })
  }
  record()
  setInterval(record, EVERY_MS)
  playback.on('result', record)
  playback.on('drop', record)
  addEventListener('beforeunload', () => {
    commitTyping()
    record()
  })
}
