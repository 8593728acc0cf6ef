import { InputError, messageOf } from '../errors'

/** The id of a user's picture is the hash of its bytes, which reveals duplicates and damage. */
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

export function unusablePicture(name: string, cause: unknown): InputError {
  return new InputError(`${name} could not be used: ${messageOf(cause)}.`)
}

export const MAX_PICTURE_BYTES = 100e6
const MAX_COMBINED_FILES = 200

/** Refuses files that are too many or too large to combine, given the sizes known so far. */
export function checkCombinedSize(sizes: readonly number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0)
  if (sizes.length > MAX_COMBINED_FILES || (sizes.length > 1 && bytes > MAX_PICTURE_BYTES))
    throw new InputError(
      `One animation takes at most ${MAX_COMBINED_FILES} files, of ${MAX_PICTURE_BYTES / 1e6} MB in all.`,
    )
}

/** The pictures that one window can use, and which one each sprite slot has. */
export interface SpriteSettings {
  /** The user's own, newest first. */
  readonly pictures: readonly PictureRef[]
  /** By picture id. The name is that of the stored key. */
  readonly looks: Readonly<Record<string, DisplayOptions>>
  /** The id of the stored picture for each slot that has one. */
  readonly slots: Readonly<Record<string, string>>
  /** The pictures that `--sprite` set, by slot. They apply to this window only. */
  readonly overrides: Readonly<Record<string, PictureRef>>
}
