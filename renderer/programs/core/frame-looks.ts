// Tells whether two frames look the same, in one run or in two.
import type { ProgramFrame } from './FrameBuffer'
import type { SceneImage, ScenePictures, SceneShape } from './scene'

const hashes = new WeakMap<object, number>()

/** FNV-1a. */
export function hashOfText(text: string, start = 0x811c9dc5): number {
  let hash = start
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash
}

function remembered(key: object, compute: () => number): number {
  const hash = hashes.get(key) ?? compute()
  hashes.set(key, hash)
  return hash
}

function hashOfPicture(picture: SceneImage | undefined): number {
  return picture ? remembered(picture, () => hashOfText(picture.pixels || picture.name)) : 0
}

/** The members that say where a shape came from do not show. */
const UNSEEN = { id: undefined, window: undefined, source: undefined, owner: undefined }

function hashOfShapes(shapes: readonly SceneShape[], pictures: ScenePictures): number {
  return shapes.reduce((sum, shape) => {
    const own = remembered(shape, () =>
      hashOfText(JSON.stringify({ ...shape, ...UNSEEN, picture: undefined })),
    )
    return Math.imul(sum, 31) ^ own ^ hashOfPicture(pictures.get(shape.picture ?? -1))
  }, 0)
}

/** Of a canvas that piles up, it covers only what the latest frame painted. */
export function hashOfScene({ windows, shapes, canvas, pictures }: ProgramFrame): number {
  const frames = windows.map(({ title, width, height, background }) => [
    title,
    width,
    height,
    background,
  ])
  const painted = canvas && hashOfShapes(canvas.shapes, canvas.pictures)
  return hashOfText(JSON.stringify([frames, hashOfShapes(shapes, pictures), painted]))
}
