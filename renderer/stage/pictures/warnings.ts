import { messageOf } from '../../domain/errors'
import type { Picture } from '../../domain/pictures/wardrobe'
import { counted } from '../../domain/words'
import { call } from '../../host/requests'
import { attempt, notify } from '../../ui/toasts'
import { characterName } from './cast'
import { isGiven } from './choices'
import type { Frames } from './frames'

export function warnIfCutShort({ name }: Picture, { bitmaps, facts }: Frames): void {
  const frames = counted(bitmaps.length, 'frame')
  if (facts?.cutShort)
    notify('warning', `${name} is cut short. It plays the ${frames} that it has.`)
}

/** Says why a slot does not wear what it should. For `--sprite`, the terminal is told too. */
export function warnOfFallback(slot: string, picture: Picture, error: unknown): void {
  const message = messageOf(error)
  if (isGiven(slot, picture)) {
    notify('error', message)
    attempt(() => call('pictures:printFault', message))
  } else {
    notify('warning', `${message} ${characterName(slot)} shows the default picture.`)
  }
}
