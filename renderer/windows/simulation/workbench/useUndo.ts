import type { Playback } from '../../../domain/engine/playback'
import { keyName } from '../../../domain/keys'
import { isForControl, useKeyDown } from '../../../stage/useKeys'
import { usePlaybackEvent } from '../../../stage/usePlayback'
import { offerUndo, withdrawUndo } from '../../../ui/toasts'

/** Ctrl+Z outside a text field, and an offer to undo whenever something that was played is dropped. */
export function useUndo(playback: Playback, control: (way: 'undo' | 'redo') => void): void {
  usePlaybackEvent(playback, 'history', withdrawUndo)
  usePlaybackEvent(playback, 'drop', () =>
    offerUndo(`${playback.changeTo('undo')} replaced what was played.`, () => control('undo')),
  )
  useKeyDown((event) => {
    const key = keyName(event)
    const isHeld = (event.ctrlKey || event.metaKey) && !event.altKey
    if (!isHeld || (key !== 'z' && key !== 'y') || isForControl(event)) return
    event.preventDefault()
    control(key === 'y' || event.shiftKey ? 'redo' : 'undo')
  })
}
