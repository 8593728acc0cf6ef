import type { PictureRef, PictureFile } from '../../domain/pictures/sprite-settings'
import { Store } from '../../ui/store'
import { builtInUrl } from './built-in'
import type { DecodeOptions } from './decoder/messages'
import { decodeFrames, type DecodedFrames } from './frames'

export interface LoadProgress {
  readonly picture: PictureRef
  readonly done: number
  readonly total?: number
}

export interface DecodeJob {
  readonly picture: PictureRef
  readonly options: DecodeOptions
  readonly stop: AbortController
  /** The user chose it just now, and it is not stored yet. */
  readonly isUnsaved: boolean
}

/** Decodes one picture at a time, and reports its progress. A new job cancels the one before. */
export class PictureLoader {
  readonly progress = new Store<LoadProgress | undefined>(undefined)
  job: DecodeJob | undefined

  start(picture: PictureRef, options: DecodeOptions, isUnsaved: boolean): DecodeJob {
    this.clear()
    return (this.job = { picture, options, stop: new AbortController(), isUnsaved })
  }

  decode(
    job: DecodeJob,
    onFrame: (soFar: DecodedFrames) => void,
    file?: PictureFile,
  ): Promise<DecodedFrames> {
    const { picture, options, stop } = job
    const show = (done: number, total?: number): void => {
      if (!builtInUrl(picture)) this.progress.set({ picture, done, total })
    }
    show(0)
    const onProgress = (soFar: DecodedFrames, total: number): void => {
      show(soFar.bitmaps.length, total)
      onFrame(soFar)
    }
    return decodeFrames(picture, options, { signal: stop.signal, file, onProgress })
  }

  /** The job stays current, so that its caller can tell being cancelled from being replaced. */
  cancel(): void {
    this.job?.stop.abort()
  }

  clear(): void {
    this.cancel()
    this.job = undefined
    this.progress.set(undefined)
  }
}
