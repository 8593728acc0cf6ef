import type { Picture, PictureFile } from '../../domain/pictures/wardrobe'
import { Store } from '../../ui/store'
import { builtInUrl } from './cast'
import type { Recipe } from './decoder/messages'
import { decodeFrames, type Frames } from './frames'

export interface LoadProgress {
  readonly picture: Picture
  readonly done: number
  readonly total?: number
}

export interface Decoding {
  readonly picture: Picture
  readonly recipe: Recipe
  readonly stop: AbortController
  /** The user chose it just now, and it is not stored yet. */
  readonly isTentative: boolean
}

/** Decodes one picture at a time, and tells how far it is. A new decoding stops the one before. */
export class Loader {
  readonly progress = new Store<LoadProgress | undefined>(undefined)
  #decoding: Decoding | undefined

  get decoding(): Decoding | undefined {
    return this.#decoding
  }

  start(picture: Picture, recipe: Recipe, isTentative: boolean): Decoding {
    this.clear()
    return (this.#decoding = { picture, recipe, stop: new AbortController(), isTentative })
  }

  decode(
    decoding: Decoding,
    onFrame: (soFar: Frames) => void,
    file?: PictureFile,
  ): Promise<Frames> {
    const { picture, recipe, stop } = decoding
    const show = (done: number, total?: number): void => {
      if (!builtInUrl(picture)) this.progress.set({ picture, done, total })
    }
    show(0)
    const onProgress = (soFar: Frames, total: number): void => {
      show(soFar.bitmaps.length, total)
      onFrame(soFar)
    }
    return decodeFrames(picture, recipe, { signal: stop.signal, file, onProgress })
  }

  /** The decoding stays in place, so that whoever waits for it can tell this from being replaced. */
  cancel(): void {
    this.#decoding?.stop.abort()
  }

  clear(): void {
    this.cancel()
    this.#decoding = undefined
    this.progress.set(undefined)
  }
}
