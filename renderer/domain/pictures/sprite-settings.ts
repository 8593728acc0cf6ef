import { InputError } from '../errors'

/** A user's picture has the hash of its bytes as its id, so a second copy is the same and damage shows. */
export interface PictureRef {
  readonly id: string
  readonly name: string
}

export interface DisplayOptions {
  readonly mirror: boolean
  readonly crisp: boolean
  readonly clearBackground: boolean
}

export interface PictureFile {
  readonly name: string
  readonly bytes: Uint8Array<ArrayBuffer>
}

export const MAX_PICTURE_BYTES = 100e6
const MAX_COMBINED_FILES = 200

/** Refuses too many files for one animation, given the sizes of as many as are known. */
export function checkCombinedSize(sizes: readonly number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0)
  if (sizes.length > MAX_COMBINED_FILES || (sizes.length > 1 && bytes > MAX_PICTURE_BYTES))
    throw new InputError(
      `One animation takes at most ${MAX_COMBINED_FILES} files, of ${MAX_PICTURE_BYTES / 1e6} MB in all.`,
    )
}

/** The pictures that one window can use, and who wears which. */
export interface SpriteSettings {
  /** The user's own, newest first. */
  readonly pictures: readonly PictureRef[]
  /** By picture. */
  readonly looks: Readonly<Record<string, DisplayOptions>>
  /** The stored choice for each slot that has one. */
  readonly slots: Readonly<Record<string, string>>
  /** What `--sprite` put on a slot, in this window only. */
  readonly overrides: Readonly<Record<string, PictureRef>>
}
