// Pictures, and the pixels of a picture or of the window.
import { fail, SketchError, unsupported } from '../errors'
import { Bitmap, createGrid, type PixelGrid } from '../graphics/Bitmap'
import { alphaOf, toHex } from '../graphics/colours'
import { MODES } from '../graphics/constants'
import { decodeImage } from '../graphics/decode'
import { cropped, filtered, scaled } from '../graphics/filters'
import { Graphics } from '../graphics/Graphics'
import { IDENTITY } from '../graphics/matrix'
import { blend } from '../graphics/raster'
import type { JavaArray } from '../java/values'
import { EXCEPTIONS, FEATURES, NOTES } from '../messages'
import { doNothing, type LibraryMembers } from './declarations'
import { withNote } from './environment'
import { cornersIn } from './shapes'
import type { Sketch } from './Sketch'

/** The sketch's functions that need the window's pixels. */
export const PIXEL_READERS = ['loadPixels', 'updatePixels', 'get', 'copy', 'filter', 'set']

const JPEG_START = 0xff

const opacityOf = ({ format }: Bitmap): number => (format === MODES.RGB ? 0xff000000 | 0 : 0)

function loadImage(sketch: Sketch, name: string): Bitmap | null {
  const file = sketch.findFile(name)
  if (!file) return null
  if (file[0] === JPEG_START && sketch.readsPictures) sketch.notes.add(NOTES.jpeg)
  try {
    const grid = decodeImage(file) ?? unsupported(FEATURES.pictureFormat(name))
    return Bitmap.from(
      grid,
      grid.data.every((colour) => alphaOf(colour) === 255) ? MODES.RGB : MODES.ARGB,
    )
  } catch (error) {
    if (error instanceof SketchError) throw error
    return unsupported(FEATURES.pictureFormat(name))
  }
}

function image(
  this: Sketch,
  graphics: Graphics,
  picture: Bitmap,
  x: number,
  y: number,
  ...rest: number[]
): void {
  const { imageMode, tint } = graphics.style
  const [width = picture.width, height = picture.height, left, top = 0, right = 0, bottom = 0] =
    rest
  if (picture instanceof Graphics && picture.surface.lacksText) this.notes.add(NOTES.textInPixels)
  const mode = imageMode === MODES.CORNERS && rest.length === 0 ? MODES.CORNER : imageMode
  const grid =
    left === undefined
      ? picture.snapshot()
      : cropped(picture.snapshot(), [left, top, right - left, bottom - top])
  const fill = tint === undefined ? undefined : toHex(tint)
  if (grid.data.length > 0)
    graphics.place({ kind: 'image', points: cornersIn(mode, x, y, width, height), grid, fill })
}

function getPixel(bitmap: Bitmap, x: number, y: number): number {
  const { data, width, height } = bitmap.read()
  return x < 0 || y < 0 || x >= width || y >= height
    ? 0
    : (data[y * width + x] ?? 0) | opacityOf(bitmap)
}

function getArea(bitmap: Bitmap, ...area: number[]): Bitmap {
  const grid = cropped(
    bitmap.snapshot(),
    area.length > 0 ? area : [0, 0, bitmap.width, bitmap.height],
  )
  return Bitmap.from(grid, grid.data.includes(0) ? MODES.ARGB : bitmap.format)
}

function paste(
  bitmap: Bitmap,
  source: PixelGrid,
  left: number,
  top: number,
  mix: typeof blend,
): void {
  const { width, height, data: before } = bitmap.read()
  const data = before.slice()
  for (let y = Math.max(0, top); y < Math.min(height, top + source.height); y++)
    for (let x = Math.max(0, left); x < Math.min(width, left + source.width); x++)
      data[y * width + x] = mix(
        data[y * width + x] ?? 0,
        source.data[(y - top) * source.width + x - left] ?? 0,
      )
  bitmap.write({ width, height, data })
}

function copy(bitmap: Bitmap, source: Bitmap, ...areas: number[]): void {
  const [left = 0, top = 0, width = 0, height = 0] = areas.slice(4)
  const part = scaled(cropped(source.snapshot(), areas), Math.max(width, 0), Math.max(height, 0))
  paste(bitmap, part, left, top, bitmap instanceof Graphics ? blend : (_under, over) => over)
}

function mask(bitmap: Bitmap, levels: ArrayLike<number>): void {
  const grid = bitmap.read()
  if (levels.length !== grid.data.length)
    fail(EXCEPTIONS.illegal('the mask must have the picture’s size'))
  bitmap.format = MODES.ARGB
  bitmap.write({
    ...grid,
    data: grid.data.map((colour, at) => ((levels[at] ?? 0) << 24) | (colour & 0xffffff)),
  })
}

function resize(bitmap: Bitmap, width: number, height: number): void {
  if (width <= 0 && height <= 0) fail(EXCEPTIONS.illegal('the width or the height must be above 0'))
  if (bitmap instanceof Graphics) unsupported(FEATURES.construct('PGraphics.resize()'))
  const ratio = bitmap.width / bitmap.height
  bitmap.write(
    scaled(bitmap.read(), width || Math.trunc(height * ratio), height || Math.trunc(width / ratio)),
  )
}

function createImage(width: number, height: number, format: number = MODES.RGB): Bitmap {
  return Bitmap.from(createGrid(width, height), format)
}

function createGraphics(
  _sketch: Sketch,
  width: number,
  height: number,
  renderer = 'JAVA2D',
): Graphics {
  if (renderer !== 'JAVA2D' && renderer !== 'P2D') unsupported(FEATURES.renderer(renderer))
  const graphics = new Graphics()
  graphics.resize(width, height)
  graphics.read()
  return graphics
}

/** What a picture and the window have in common. */
export const PIXELS: LibraryMembers = {
  'int width': null,
  'int height': null,
  'int pixelWidth': null,
  'int pixelHeight': null,
  'int[] pixels': null,
  'void loadPixels()': (bitmap: Bitmap) => bitmap.loadPixels(),
  'void updatePixels() | (int*4)': (bitmap: Bitmap) => bitmap.updatePixels(),
  'int get(int, int)': getPixel,
  'PImage get() | (int*4)': getArea,
  'PImage copy()': getArea,
  'void set(int*3)': (bitmap: Bitmap, x: number, y: number, colour: number) => {
    if (x >= 0 && y >= 0 && x < bitmap.width && y < bitmap.height) bitmap.setPixel(x, y, colour)
  },
  'void set(int, int, PImage)': (bitmap: Bitmap, x: number, y: number, source: Bitmap) =>
    paste(bitmap, source.snapshot(), x, y, (_under, over) => over),
  'void copy(int*8)': (bitmap: Bitmap, ...areas: number[]) => copy(bitmap, bitmap, ...areas),
  'void copy(PImage, int*8)': copy,
  'void filter(int) | (int, float)': (bitmap: Bitmap, kind: number, amount?: number) =>
    bitmap.write(filtered(bitmap.read(), kind, amount)),
  'void save(String)': withNote(NOTES.notSaved('save')),
}

export const IMAGE_METHODS: LibraryMembers = {
  'new(int, int) | (int*3)': createImage,
  'int format': null,
  'void resize(int, int)': resize,
  'void mask(PImage)': (bitmap: Bitmap, other: Bitmap) => mask(bitmap, other.read().data),
  'void mask(int[])': (bitmap: Bitmap, levels: JavaArray<number>) => mask(bitmap, levels.items),
}

export const IMAGE_DRAWING: LibraryMembers = {
  'void image(PImage, float*2) | (PImage, float*4) | (PImage, float*4, int*4)': image,
  'void imageMode(int)': ({ style }: Graphics, mode: number) => (style.imageMode = mode),
}

export const OFFSCREEN: LibraryMembers = {
  'void beginDraw()': (graphics: Graphics) => (graphics.matrix = IDENTITY),
  'void endDraw()': doNothing,
}

export const IMAGE_SOURCES: LibraryMembers = {
  'PImage loadImage(String) | (String, String)': loadImage,
  'PImage requestImage(String) | (String, String)': (sketch: Sketch, name: string) => {
    sketch.notes.add(NOTES.requestImage)
    return loadImage(sketch, name) ?? Bitmap.from(createGrid(0, 0), MODES.RGB)
  },
  'PImage createImage(int*3)': (_sketch: Sketch, width: number, height: number, format: number) =>
    createImage(width, height, format),
  'PGraphics createGraphics(int, int) | (int, int, String)': createGraphics,
}
