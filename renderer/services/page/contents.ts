import { InputError } from '../../domain/errors'
import { MAX_PICTURE_BYTES, type DisplayOptions } from '../../domain/pictures/sprite-settings'

/** One of the user's pictures in base64, or a built-in one by its id. */
export type PagePicture = { name: string; base64: string } | { name: string; id: string }

/** What a web page holds besides the app. It has no version, since its own reader goes with it. */
export interface PageContents {
  /** As a run file. A page without one opens on the launcher. */
  readonly run?: string
  /** The file or the trial that the run came from. */
  readonly name?: string
  /** No seed was chosen, so each visit takes a new one. */
  readonly takesNewSeed?: boolean
  /** By slot. */
  readonly pictures: Readonly<Record<string, PagePicture>>
  /** By picture. */
  readonly looks: Readonly<Record<string, DisplayOptions>>
}

const CONTENTS_ELEMENT = /(<script id="contents" type="application\/json">)[^<]*/

export function checkPageSize(files: readonly Uint8Array[]): void {
  if (files.reduce((sum, { length }) => sum + length, 0) > MAX_PICTURE_BYTES)
    throw new InputError(`A web page holds at most ${MAX_PICTURE_BYTES / 1e6} MB of pictures.`)
}

/** A page with these contents in place of its own. Without a `<`, no text can end their element. */
export function pageWith(page: string, contents: object): string {
  const json = JSON.stringify(contents).replaceAll('<', '\\u003c')
  return page.replace(CONTENTS_ELEMENT, (_all, opening: string) => opening + json)
}
