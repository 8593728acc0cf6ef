import type { Box, Size } from '../../domain/geometry'
import type { Picture, PictureFile, Wardrobe } from '../../domain/pictures/wardrobe'
import { Store } from '../../ui/store'
import { attempt } from '../../ui/toasts'
import { choicesFor, isGiven, lookOf, openWardrobe, wardrobe } from './choices'
import type { Recipe } from './decoder/messages'
import { release, type Frames } from './frames'
import { Loader, type Decoding } from './Loader'
import { warnIfCutShort, warnOfFallback } from './warnings'

/** While a window is being resized, the frames at hand are stretched. */
const SETTLE_MS = 250

export interface Worn {
  readonly picture: Picture
  readonly recipe: Recipe
  readonly frames: Frames
}

/** One slot's frames. They outlast its Sprite, so a character that returns is drawn at once. */
export class Costume {
  readonly slot: string
  readonly worn = new Store<Worn | undefined>(undefined)
  readonly loader = new Loader()
  /** Where in the scene its Sprite is, while there is one. */
  place: Box | undefined
  #room: Size = { width: 0, height: 0 }
  #settling: ReturnType<typeof setTimeout> | undefined
  /** Pictures that failed or were cancelled, and so are passed over until chosen again. */
  readonly #passedOver = new Set<string>()

  constructor(slot: string) {
    this.slot = slot
    wardrobe.subscribe(() => this.place && this.#update())
  }

  /** Has the frames prepared for this many device pixels. */
  fit(room: Size): void {
    const update = (): void => attempt(() => openWardrobe().then(() => this.#update()))
    clearTimeout(this.#settling)
    if (this.worn.get()) this.#settling = setTimeout(update, SETTLE_MS)
    else update()
    this.#room = room
  }

  /** Changes picture, once it has decoded and `store` has succeeded. Tells whether it did. */
  async tryOn(
    picture: Picture,
    store: () => Promise<Wardrobe>,
    file?: PictureFile,
  ): Promise<boolean> {
    const decoding = this.loader.start(picture, this.#recipeFor(picture), true)
    let frames: Frames | undefined
    try {
      frames = await this.#decode(decoding, file)
      const stored = await store()
      this.#passedOver.delete(picture.id)
      this.#wear(decoding, frames)
      wardrobe.set(stored)
      warnIfCutShort(picture, frames)
      return true
    } catch (error) {
      if (frames) release(frames)
      if (decoding.stop.signal.aborted) return false
      throw error
    } finally {
      this.#finish(decoding)
    }
  }

  /** Starts on whatever the wardrobe and the room now ask for, unless it is worn or under way. */
  #update(): void {
    const picture = choicesFor(this.slot).find(({ id }) => !this.#passedOver.has(id))
    if (!picture || this.loader.decoding?.isTentative) return
    const recipe = this.#recipeFor(picture)
    const wanted = JSON.stringify([picture.id, recipe])
    const isWanted = (other: Decoding | Worn | undefined): boolean =>
      JSON.stringify([other?.picture.id, other?.recipe]) === wanted
    const worn = this.worn.get()
    if (isWanted(this.loader.decoding)) return
    if (isWanted(worn) && worn?.frames.facts) this.loader.clear()
    else void this.#load(this.loader.start(picture, recipe, false))
  }

  async #load(decoding: Decoding): Promise<void> {
    const { picture } = decoding
    const before = this.worn.get()
    const isRefit = before?.picture.id === picture.id && before.frames.facts !== undefined
    try {
      const frames = await this.#decode(decoding)
      this.#wear(decoding, frames)
      if (isGiven(this.slot, picture) && !isRefit) warnIfCutShort(picture, frames)
    } catch (error) {
      if (decoding !== this.loader.decoding) return
      if (decoding.stop.signal.aborted && isRefit) {
        // Only another size or look was cancelled, so the frames at hand will do.
        this.worn.set({ ...before, recipe: decoding.recipe })
      } else {
        this.#passedOver.add(picture.id)
        if (!decoding.stop.signal.aborted) warnOfFallback(this.slot, picture, error)
      }
    } finally {
      this.#finish(decoding)
    }
  }

  /** With nothing else to show, the first frame stands in for the rest. */
  #decode(decoding: Decoding, file?: PictureFile): Promise<Frames> {
    const { picture, recipe } = decoding
    const standIn = ({ bitmaps }: Frames): void => {
      if (!this.worn.get()?.frames.bitmaps.length)
        this.worn.set({ picture, recipe, frames: { bitmaps, endsMs: [1] } })
    }
    return this.loader.decode(decoding, standIn, file)
  }

  #recipeFor(picture: Picture): Recipe {
    const { crisp, clearBackground } = lookOf(picture)
    return { room: this.#room, crisp, clearBackground, trim: true }
  }

  #wear({ picture, recipe }: Decoding, frames: Frames): void {
    const before = this.worn.get()?.frames
    this.worn.set({ picture, recipe, frames })
    if (before?.facts) release(before)
  }

  #finish(decoding: Decoding): void {
    if (decoding !== this.loader.decoding) return
    this.loader.clear()
    this.#update()
  }
}

const costumes = new Map<string, Costume>()

/** A character that is also shown enlarged has a second set of frames for that. */
export function costumeOf(slot: string, isEnlarged = false): Costume {
  const key = `${slot} ${isEnlarged}`
  const costume = costumes.get(key) ?? new Costume(slot)
  costumes.set(key, costume)
  return costume
}
