import { messageOf } from '../../domain/errors'
import {
  checkCombinedSize,
  MAX_PICTURE_BYTES,
  type PictureRef,
  type PictureFile,
} from '../../domain/pictures/sprite-settings'
import { readUserFile } from '../files'
import { hashOf } from '../hash'
import type { HostWindow, ReadableFile } from '../host'

const EXTENSIONS = ['gif', 'png', 'apng', 'webp', 'avif', 'jpg', 'jpeg', 'jfif', 'svg', 'bmp']

export async function readPictureFile(file: ReadableFile): Promise<PictureFile> {
  return { name: file.name, bytes: await readUserFile(file, MAX_PICTURE_BYTES) }
}

export async function askForPictures(window: HostWindow): Promise<PictureFile[]> {
  // Cameras write IMG_1.JPG, and a filter on Linux may mind the letter case.
  const extensions = EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()])
  const filter = { name: 'Pictures', extensions }
  const files: PictureFile[] = []
  for (const file of await window.pickFiles({ title: 'Load a picture', filter, multiple: true })) {
    files.push(await readPictureFile(file))
    checkCombinedSize(files.map(({ bytes }) => bytes.length))
  }
  return files
}

type Overrides = Map<string, PictureRef | (PictureRef & PictureFile)>

const overridesByWindow = new WeakMap<HostWindow, Promise<Overrides>>()

/** The pictures from `--sprite` or embedded in a web page, by slot. They are read once per window. */
export function overridesOf(window: HostWindow): Promise<Overrides> {
  const files = overridesByWindow.get(window) ?? readOverrides(window)
  overridesByWindow.set(window, files)
  return files
}

async function readOverrides(window: HostWindow): Promise<Overrides> {
  const { route } = window
  const named = route.page === 'simulation' ? route.sprites : undefined
  const files: Overrides = new Map()
  for (const [slot, source] of Object.entries({ ...window.embeddedSprites?.pictures, ...named })) {
    if ('id' in source) {
      files.set(slot, source)
      continue
    }
    try {
      const file = await readPictureFile(source)
      files.set(slot, { ...file, id: await hashOf(file.bytes) })
    } catch (error) {
      window.send('toast', { kind: 'error', text: messageOf(error) })
    }
  }
  return files
}
