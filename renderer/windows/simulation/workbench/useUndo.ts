import type { Playback } from '../../../domain/engine/playback'
import { usePlaybackEvent } from '../../../stage/usePlayback'
import { useUndoKeys } from '../../../stage/useUndoKeys'
import { offerUndo, withdrawUndo } from '../../../ui/toasts'

/** The undo keys, and an offer to undo whenever something that was played is dropped. */
export function useUndo(playback: Playback, control: (way: 'undo' | 'redo') => void): void {
  usePlaybackEvent(playback, 'history', withdrawUndo)
  usePlaybackEvent(playback, 'drop', () =>
    offerUndo(`${playback.changeTo('undo')} replaced what was played.`, () => control('undo')),
  )
  useUndoKeys(control)
}
