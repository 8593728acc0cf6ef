import { isBehindDialog } from '../../../ui/dialogs'
import { commitTypingOrRefocus } from '../../../ui/typing'
import { useCommands } from '../../../ui/useCommands'
import { useWindowEvent } from '../../../ui/useWindowEvent'
import type { ProgramPlayback } from '../../core/ProgramPlayback'
import type { StepKind } from '../../core/StepSearch'

/** With Shift, each goes backward. Unlike letters, they also work while the code has the focus. */
const KEYS: Readonly<Record<string, StepKind>> = {
  F5: 'breakpoint',
  F6: 'out',
  F7: 'into',
  F8: 'over',
}

/** The keys and the menu's commands for stepping. */
export function useStepCommands(playback: ProgramPlayback): void {
  function move(kind: StepKind, direction: 1 | -1): void {
    if (isBehindDialog.get()) return
    if (kind === 'breakpoint' && direction > 0) playback.setPlaying(true)
    else playback.stepper.move(kind, direction)
  }
  function onKeyDown(event: KeyboardEvent): void {
    const kind = KEYS[event.key]
    if (!kind || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    // A program that reads keys must not get it.
    event.stopPropagation()
    if (commitTypingOrRefocus()) move(kind, event.shiftKey ? -1 : 1)
  }
  useWindowEvent('keydown', onKeyDown, { capture: true })
  useCommands({
    'next-line': () => move('into', 1),
    'previous-line': () => move('into', -1),
    'step-over': () => move('over', 1),
    'step-out': () => move('out', 1),
    'back-to-breakpoint': () => move('breakpoint', -1),
  })
}
