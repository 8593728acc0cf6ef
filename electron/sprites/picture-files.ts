import { basename } from 'node:path'
import type { BrowserWindow } from 'electron'
import {
  MOST_PICTURE_BYTES,
  pictureIdOf,
  type Picture,
  type PictureFile,
} from '../../renderer/bridge/sprite-channels'
import { messageOf } from '../../renderer/domain/errors'
import { chooseFiles } from '../dialogs'
import { readUserFile } from '../files'
import { tell } from '../ipc'
import { sceneRequestOf } from '../scene/scene-windows'

const EXTENSIONS = ['gif', 'png', 'apng', 'webp', 'avif', 'jpg', 'jpeg', 'jfif']

async function readPictureFile(path: string): Promise<PictureFile> {
  const bytes = new Uint8Array(await readUserFile(path, MOST_PICTURE_BYTES))
  return { name: basename(path), bytes }
}

export async function askForPicture(window: BrowserWindow): Promise<PictureFile | undefined> {
  // Cameras write IMG_1.JPG, and a filter on Linux may mind the letter case.
  const extensions = EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()])
  const filter = { name: 'Pictures', extensions }
  const [path] = await chooseFiles(window, { title: 'Load a picture', filter })
  return path === undefined ? undefined : readPictureFile(path)
}

type GivenFiles = Map<string, Picture & PictureFile>

const givenFiles = new WeakMap<BrowserWindow, Promise<GivenFiles>>()

/** The files that `--sprite` named, by slot. They are read once, and last as long as the window. */
export function filesGivenTo(window: BrowserWindow): Promise<GivenFiles> {
  const files = givenFiles.get(window) ?? readGivenFiles(window)
  givenFiles.set(window, files)
  return files
}

async function readGivenFiles(window: BrowserWindow): Promise<GivenFiles> {
  const files: GivenFiles = new Map()
  for (const [slot, path] of Object.entries(sceneRequestOf(window)?.sprites ?? {})) {
    try {
      const file = await readPictureFile(path)
      files.set(slot, { ...file, id: await pictureIdOf(file.bytes) })
    } catch (error) {
      tell(window, 'error', messageOf(error))
    }
  }
  return files
}
