// The host of a program that runs in Tickworld. It collects what belongs in the next frame.
import type { FrameDraft, ProgramStart } from '../../../core/FrameServer'
import { LIMITS } from '../../../core/limits'
import type { PrintedPicture, ProgramInput, SceneChanges } from '../../../core/messages'
import { wholePixels, type RacketImage } from '../images/image'
import { requireWithin } from '../limits'
import { RacketRandom } from '../numbers/random'
import { CLOSED_WINDOW } from '../program/host'
import type { RacketHost, WorldSettings, WorldWindow } from '../program/host'
import type { Value } from '../values'
import { FrameWindow } from './FrameWindow'
import { ShapeMaker } from './ShapeMaker'

export class FrameHost implements RacketHost {
  random: RacketRandom
  readonly files: Map<string, Uint8Array | null>
  /** It is asked whenever a window is about to open. If it says no, that closes at once. */
  mayOpenWindow = (): boolean => true
  onPrint: ((text: string) => void) | undefined
  readonly #shapeMaker: ShapeMaker
  readonly #notes = new Set<string>()
  #caveat: string | undefined
  /** The newest last. A handler can start a world of its own. */
  #windows: FrameWindow[] = []
  #printed = ''
  #printedPictures: PrintedPicture[] = []
  #scene: ReturnType<FrameWindow['takeChanges']>
  #ms = 0

  constructor({ files, main, seed }: ProgramStart) {
    this.random = new RacketRandom(seed)
    this.files = new Map(files)
    this.#shapeMaker = new ShapeMaker(main)
  }

  /** Of the `big-bang` that is running, or else of the last one. */
  get world(): Value | undefined {
    return (this.#openWindow ?? this.#windows.at(-1))?.world
  }

  get #openWindow(): FrameWindow | undefined {
    return this.#windows.findLast(({ isClosed }) => !isClosed)
  }

  seconds(): number {
    return this.#ms / 1000
  }

  note(text: string, { isCaveat } = { isCaveat: false }): void {
    this.#notes.add(text)
    if (isCaveat) this.#caveat = text
  }

  print(piece: string | RacketImage): void {
    if (typeof piece !== 'string') return this.#printImage(piece)
    this.#printed += piece
    requireWithin(this.#printed.length, LIMITS.printed, 'It printed # characters without a pause.')
    this.onPrint?.(piece)
  }

  openWindow(settings: WorldSettings): WorldWindow {
    if (!this.mayOpenWindow()) return CLOSED_WINDOW
    const window = new FrameWindow(settings, this.#shapeMaker)
    this.#collectScene()
    this.#windows = [...this.#windows.filter(({ isClosed }) => !isClosed), window]
    return window
  }

  /** What has been drawn since this or `takeFrame` was last called. */
  takeSceneChanges(): SceneChanges | undefined {
    this.#collectScene()
    const scene = this.#scene
    this.#scene = undefined
    return (
      scene && {
        ...scene,
        changedShapes: [],
        removedShapes: [],
        pictures: this.#shapeMaker.takePictures(),
        removedPictures: [],
      }
    )
  }

  takeFrame(isLast: boolean): FrameDraft {
    const timing = isLast ? { listensFor: [] } : this.#openWindow?.timing
    const frame: FrameDraft = {
      ...timing,
      ...(this.takeSceneChanges() ?? { pictures: this.#shapeMaker.takePictures() }),
      printed: this.#printed,
      printedPictures: this.#printedPictures.length > 0 ? this.#printedPictures : undefined,
      notes: [...this.#notes],
      caveat: this.#caveat,
    }
    this.#ms += frame.ms ?? 0
    this.#printed = ''
    this.#printedPictures = []
    return frame
  }

  receive(inputs: readonly ProgramInput[]): void {
    this.#openWindow?.receive(inputs)
  }

  #collectScene(): void {
    for (const window of this.#windows) this.#scene = window.takeChanges() ?? this.#scene
  }

  #printImage(image: RacketImage): void {
    const [width, height] = [wholePixels(image.width), wholePixels(image.height)]
    const hasRoom =
      this.#printedPictures.length < LIMITS.printedPictures && image.figureCount <= LIMITS.shapes
    if (!hasRoom || !Number.isFinite(width + height)) return this.print('#<image>')
    const shapes = this.#shapeMaker.shapesOf(image, width, height)
    this.#printedPictures.push({ at: this.#printed.length, width, height, shapes })
  }
}
