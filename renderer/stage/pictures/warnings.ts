import { messageOf } from '../../domain/errors'
import type { PictureRef } from '../../domain/pictures/sprite-settings'
import { counted } from '../../domain/words'
import { call } from '../../host/requests'
import { attempt, notify } from '../../ui/toasts'
import { characterName } from './built-in'
import { isOverride } from './settings'
import type { DecodedFrames } from './frames'

export function warnIfTruncated({ name }: PictureRef, { bitmaps, info }: DecodedFrames): void {
  const frames = counted(bitmaps.length, 'frame')
  if (info?.truncated)
    notify('warning', `${name} is cut short. It plays the ${frames} that it has.`)
}

/** Says why a slot shows a fallback. For `--sprite`, the message also goes to standard error. */
export function warnOfFallback(slot: string, picture: PictureRef, error: unknown): void {
  const message = messageOf(error)
  if (isOverride(slot, picture)) {
    notify('error', message)
    attempt(() => call('pictures:printError', message))
  } else {
    notify('warning', `${message} ${characterName(slot)} shows the default picture.`)
  }
}
