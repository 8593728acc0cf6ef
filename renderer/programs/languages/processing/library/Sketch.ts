import { LIMITS } from '../../../core/limits'
import type { SceneShape } from '../../../core/messages'
import { exceed, fail, unsupported } from '../errors'
import type { PixelGrid } from '../graphics/Bitmap'
import { MODES } from '../graphics/constants'
import { Graphics } from '../graphics/Graphics'
import { SceneWriter } from '../graphics/SceneWriter'
import type { PaintedShape } from '../graphics/raster'
import { JavaRandom } from '../java/JavaRandom'
import { libraryType } from '../java/types'
import { EXCEPTIONS, FEATURES, LIMIT_REACHED, NOTES } from '../messages'
import { Noise } from './Noise'

const OPAQUE = 0xff000000
const DEFAULT_SIDE = 100

/** What the library needs from the run around it. */
export interface SketchHost {
  readonly seed: number
  /** The start of the paths in the sketch's own folder. */
  readonly folder: string
  /** A file that was left out is null. */
  readonly files: ReadonlyMap<string, Uint8Array | null>
  /** Notes the line and the object that are drawing. */
  sign(shape: SceneShape): void
  print(text: string): void
}

/** Processing's `PApplet`: the window's canvas, and the variables that every sketch has. */
export class Sketch extends Graphics {
  override readonly type = libraryType('PApplet')
  override width = DEFAULT_SIDE
  override height = DEFAULT_SIDE
  override format = MODES.RGB
  readonly displayWidth = 1280
  readonly displayHeight = 720
  readonly focused = true
  frameCount = 0
  frameRate = 60
  mouseX = 0
  mouseY = 0
  pmouseX = 0
  pmouseY = 0
  mouseButton = 0
  mousePressed = false
  key = 0
  keyCode = 0
  keyPressed = false

  /** The window opens after the global variables have their values, and `settings` has run. */
  stage: 'variables' | 'settings' | 'open' = 'variables'
  title: string | undefined
  isLooping = true
  needsRedraw = true
  hasExited = false
  /** It asked for a file that is not in its folder. */
  lacksFile = false
  /** Whether any of its code reads the window's pixels. Otherwise they are never computed. */
  readsPixels = false
  readsPictures = false
  /** The run's own time, in milliseconds. */
  time = 0
  readonly random: JavaRandom
  /** For `Math.random` and the like, which `randomSeed` does not affect. */
  readonly javaRandom: JavaRandom
  readonly noise: Noise
  readonly scene = new SceneWriter()
  readonly notes = new Set<string>()
  readonly host: SketchHost

  constructor(host: SketchHost) {
    super()
    this.host = host
    this.random = new JavaRandom(BigInt(host.seed))
    this.javaRandom = new JavaRandom(~BigInt(host.seed))
    this.noise = new Noise(BigInt(host.seed))
  }

  /** `System.out` and `System.err` have no state of their own. */
  readonly out = this
  readonly err = this

  open(): void {
    const side = Math.max(this.width, this.height)
    if (side > LIMITS.windowSide) exceed(LIMIT_REACHED.window(LIMITS.windowSide))
    this.resize(Math.max(1, this.width), Math.max(1, this.height))
    this.stage = 'open'
    this.background(this.style.colourMode.fromGrey(204))
  }

  override paint(shape: PaintedShape): void {
    this.host.sign(shape)
    this.scene.add(shape)
    if (this.readsPixels) super.paint(shape)
  }

  /** The window itself is never transparent. */
  override background(colour: number): void {
    super.background(colour | OPAQUE)
  }

  override read(): PixelGrid {
    if (this.surface.lacksText) this.notes.add(NOTES.textInPixels)
    return super.read()
  }

  /** Text is not among the pixels, so while there is any, only the changed pixels may cover it. */
  override write({ data, width, height }: PixelGrid): void {
    const { lacksText } = this.surface
    const before = lacksText ? this.surface.read().data : []
    const opaque = data.map((colour) => colour | OPAQUE)
    const grid = {
      width,
      height,
      data: opaque.map((colour, at) => (colour === before[at] ? 0 : colour)),
    }
    if (!lacksText) this.background(0)
    this.paint({ kind: 'image', points: [0, 0, width, height], grid })
    this.surface.replace({ width, height, data: opaque })
  }

  /** A file of the sketch's `data` folder, or else one beside its code. */
  findFile(name: string): Uint8Array | undefined {
    if (/^\w+:\/\//.test(name)) unsupported(FEATURES.network)
    if (this.stage === 'variables') fail(EXCEPTIONS.loadedEarly)
    const path = name.replaceAll('\\', '/').replace(/^\.\//, '')
    const { files, folder } = this.host
    const inData = `${folder}data/${path}`
    const file = files.get(files.has(inData) ? inData : folder + path)
    if (file === null) unsupported(FEATURES.leftOut(name))
    this.lacksFile ||= !file
    if (!file) this.notes.add(NOTES.missingFile(name))
    return file
  }
}
