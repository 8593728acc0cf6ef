import type { Box, Size } from '../../domain/geometry'
import type { PictureRef, PictureFile, SpriteSettings } from '../../domain/pictures/sprite-settings'
import { Store } from '../../ui/store'
import { attempt } from '../../ui/toasts'
import {
  candidatesFor,
  displayOptionsOf,
  isOverride,
  loadSpriteSettings,
  receiveSettings,
  spriteSettings,
} from './settings'
import type { DecodeOptions } from './decoder/messages'
import { release, type DecodedFrames } from './frames'
import { PictureLoader, type DecodeJob } from './PictureLoader'
import { warnIfTruncated, warnOfFallback } from './warnings'

/** While a window is being resized, the old frames are stretched instead of decoded again. */
const RESIZE_DELAY_MS = 250

export interface LoadedPicture {
  readonly picture: PictureRef
  readonly options: DecodeOptions
  readonly frames: DecodedFrames
}

/** One slot's frames. They outlive its Sprite, so a character that returns is drawn at once. */
export class SpriteSlot {
  readonly slot: string
  readonly current = new Store<LoadedPicture | undefined>(undefined)
  readonly loader = new PictureLoader()
  /** Where in the scene its Sprite is, while there is one. */
  box: Box | undefined
  #size: Size = { width: 0, height: 0 }
  #resizeTimer: ReturnType<typeof setTimeout> | undefined
  /** Pictures that failed or were cancelled. They are skipped until the user chooses them again. */
  readonly #skipped = new Set<string>()

  constructor(slot: string) {
    this.slot = slot
    spriteSettings.subscribe(() => this.box && this.#update())
  }

  /** Asks for frames that fit this size, in device pixels. */
  fit(size: Size): void {
    const update = (): void => attempt(() => loadSpriteSettings().then(() => this.#update()))
    clearTimeout(this.#resizeTimer)
    if (this.current.get()) this.#resizeTimer = setTimeout(update, RESIZE_DELAY_MS)
    else update()
    this.#size = size
  }

  /** Switches to a picture once it has decoded and `store` has succeeded. False if cancelled. */
  async choose(
    picture: PictureRef,
    store: () => Promise<SpriteSettings>,
    file?: PictureFile,
  ): Promise<boolean> {
    const job = this.loader.start(picture, this.#optionsFor(picture), true)
    let frames: DecodedFrames | undefined
    try {
      frames = await this.#decode(job, file)
      const stored = await store()
      this.#skipped.delete(picture.id)
      this.#show(job, frames)
      receiveSettings(stored)
      warnIfTruncated(picture, frames)
      return true
    } catch (error) {
      if (frames) release(frames)
      if (job.stop.signal.aborted) return false
      throw error
    } finally {
      this.#finish(job)
    }
  }

  /** Loads the picture that the settings and the size call for, unless it is loaded or loading. */
  #update(): void {
    const picture = candidatesFor(this.slot).find(({ id }) => !this.#skipped.has(id))
    if (!picture || this.loader.job?.isUnsaved) return
    const options = this.#optionsFor(picture)
    const wanted = JSON.stringify([picture.id, options])
    const isWanted = (other: DecodeJob | LoadedPicture | undefined): boolean =>
      JSON.stringify([other?.picture.id, other?.options]) === wanted
    const current = this.current.get()
    if (isWanted(this.loader.job)) return
    if (isWanted(current) && current?.frames.info) this.loader.clear()
    else void this.#load(this.loader.start(picture, options, false))
  }

  async #load(job: DecodeJob): Promise<void> {
    const { picture } = job
    const before = this.current.get()
    const isReload = before?.picture.id === picture.id && before.frames.info !== undefined
    try {
      const frames = await this.#decode(job)
      this.#show(job, frames)
      if (isOverride(this.slot, picture) && !isReload) warnIfTruncated(picture, frames)
    } catch (error) {
      if (job !== this.loader.job) return
      if (job.stop.signal.aborted && isReload) {
        // The user cancelled only a change of size or display options, so the old frames will do.
        this.current.set({ ...before, options: job.options })
      } else {
        this.#skipped.add(picture.id)
        if (!job.stop.signal.aborted) warnOfFallback(this.slot, picture, error)
      }
    } finally {
      this.#finish(job)
    }
  }

  /** If the slot has nothing to show yet, it shows the first frame while the rest decode. */
  #decode(job: DecodeJob, file?: PictureFile): Promise<DecodedFrames> {
    const { picture, options } = job
    const showPlaceholder = ({ bitmaps }: DecodedFrames): void => {
      if (!this.current.get()?.frames.bitmaps.length)
        this.current.set({ picture, options, frames: { bitmaps, endsMs: [1] } })
    }
    return this.loader.decode(job, showPlaceholder, file)
  }

  #optionsFor(picture: PictureRef): DecodeOptions {
    const { crisp, clearBackground } = displayOptionsOf(picture)
    return { fitIn: this.#size, crisp, clearBackground, trim: true }
  }

  #show({ picture, options }: DecodeJob, frames: DecodedFrames): void {
    const before = this.current.get()?.frames
    this.current.set({ picture, options, frames })
    if (before?.info) release(before)
  }

  #finish(job: DecodeJob): void {
    if (job !== this.loader.job) return
    this.loader.clear()
    this.#update()
  }
}

const spriteSlots = new Map<string, SpriteSlot>()

/** A character that is also shown enlarged has a second set of frames for that. */
export function spriteSlotOf(slot: string, isEnlarged = false): SpriteSlot {
  const key = `${slot} ${isEnlarged}`
  const spriteSlot = spriteSlots.get(key) ?? new SpriteSlot(slot)
  spriteSlots.set(key, spriteSlot)
  return spriteSlot
}
