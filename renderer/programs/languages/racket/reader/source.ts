import { utf8toStringLoose } from '@exodus/bytes/utf8.js'
import { RacketError } from '../errors'
import { isWxme, readWxme, type PastedItem } from './wxme'

/** Stands in the text for something that was pasted there, such as a picture. */
export const PASTED = '\uFFFC'

/** A program's file, whichever way it was saved. */
export interface RacketSource {
  readonly text: string
  /** By the position of its `PASTED` in the text. */
  readonly pasted: ReadonlyMap<number, PastedItem>
}

export function decodeSource(file: Uint8Array): RacketSource {
  const pasted = new Map<number, PastedItem>()
  let text = ''
  for (const piece of isWxme(file) ? readWxme(file) : [utf8toStringLoose(file)]) {
    if (typeof piece !== 'string') pasted.set(text.length, piece)
    text += typeof piece === 'string' ? piece.replace(/\r\n?/g, '\n') : PASTED
  }
  return { text, pasted }
}

const READ_ONLY =
  'DrRacket saved this file with pictures or boxes in it, which Tickworld cannot write back. Edit it in DrRacket.'

/** The text of a WXME file, with a sign for each picture. Its lines are those that errors name. */
export function shownSource(file: Uint8Array): { text: string; whyReadOnly: string } | undefined {
  if (!isWxme(file)) return undefined
  try {
    return { text: decodeSource(file).text.replaceAll(PASTED, '‹picture›'), whyReadOnly: READ_ONLY }
  } catch (error) {
    if (error instanceof RacketError) return { text: '', whyReadOnly: error.message }
    throw error
  }
}
