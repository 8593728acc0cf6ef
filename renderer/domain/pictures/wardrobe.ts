import { InputError } from '../errors'

/** A user's picture has the hash of its bytes as its id, so a second copy is the same and damage shows. */
export interface Picture {
  readonly id: string
  readonly name: string
}

export interface Look {
  readonly mirror: boolean
  readonly crisp: boolean
  readonly clearBackground: boolean
}

export interface PictureFile {
  readonly name: string
  readonly bytes: Uint8Array<ArrayBuffer>
}

export const MOST_PICTURE_BYTES = 100e6
const MOST_TOGETHER = 200

/** Refuses too many files for one animation, given the sizes of as many as are known. */
export function checkTogether(sizes: readonly number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0)
  if (sizes.length > MOST_TOGETHER || (sizes.length > 1 && bytes > MOST_PICTURE_BYTES))
    throw new InputError(
      `One animation takes at most ${MOST_TOGETHER} files, of ${MOST_PICTURE_BYTES / 1e6} MB in all.`,
    )
}

/** The pictures that one window can use, and who wears which. */
export interface Wardrobe {
  /** The user's own, newest first. */
  readonly pictures: readonly Picture[]
  /** By picture. */
  readonly looks: Readonly<Record<string, Look>>
  /** The stored choice for each slot that has one. */
  readonly slots: Readonly<Record<string, string>>
  /** What `--sprite` put on a slot, in this window only. */
  readonly given: Readonly<Record<string, Picture>>
}
