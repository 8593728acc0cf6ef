import { messageOf } from '../../domain/errors'
import {
  checkTogether,
  MOST_PICTURE_BYTES,
  type Picture,
  type PictureFile,
} from '../../domain/pictures/wardrobe'
import { readUserFile } from '../files'
import { hashOf } from '../hash'
import type { HostWindow, Source } from '../host'

const EXTENSIONS = ['gif', 'png', 'apng', 'webp', 'avif', 'jpg', 'jpeg', 'jfif', 'svg', 'bmp']

export async function readPictureFile(file: Source): Promise<PictureFile> {
  return { name: file.name, bytes: await readUserFile(file, MOST_PICTURE_BYTES) }
}

export async function askForPictures(window: HostWindow): Promise<PictureFile[]> {
  // Cameras write IMG_1.JPG, and a filter on Linux may mind the letter case.
  const extensions = EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()])
  const filter = { name: 'Pictures', extensions }
  const files: PictureFile[] = []
  for (const file of await window.pickFiles({ title: 'Load a picture', filter, several: true })) {
    files.push(await readPictureFile(file))
    checkTogether(files.map(({ bytes }) => bytes.length))
  }
  return files
}

type GivenFiles = Map<string, Picture | (Picture & PictureFile)>

const givenFiles = new WeakMap<HostWindow, Promise<GivenFiles>>()

/** The pictures that `--sprite` named or a web page came with, by slot. They are read once, and last as long as the window. */
export function filesGivenTo(window: HostWindow): Promise<GivenFiles> {
  const files = givenFiles.get(window) ?? readGivenFiles(window)
  givenFiles.set(window, files)
  return files
}

async function readGivenFiles(window: HostWindow): Promise<GivenFiles> {
  const { subject } = window
  const named = subject.page === 'simulation' ? subject.sprites : undefined
  const files: GivenFiles = new Map()
  for (const [slot, source] of Object.entries({ ...window.outfit?.pictures, ...named })) {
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
