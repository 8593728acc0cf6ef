import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import type { PickOptions, Confirmation, SaveOptions } from '../renderer/services/host'

// The system's dialogs do not remember their folder.
let lastFolder: string | undefined

function folder(): string {
  try {
    return lastFolder ?? app.getPath('documents')
  } catch {
    // On a school's network, Documents may be on a server that cannot be reached.
    return homedir()
  }
}

async function choose(window: BrowserWindow, options: OpenDialogOptions): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, { ...options, defaultPath: folder() })
  if (filePaths[0]) lastFolder = dirname(filePaths[0])
  return filePaths
}

export function chooseFiles(
  window: BrowserWindow,
  { title, filter, multiple }: PickOptions,
): Promise<string[]> {
  return choose(window, {
    title,
    filters: [filter, { name: 'All files', extensions: ['*'] }],
    properties: multiple ? ['openFile', 'multiSelections'] : ['openFile'],
  })
}

export async function chooseFolder(
  window: BrowserWindow,
  title: string,
): Promise<string | undefined> {
  return (await choose(window, { title, properties: ['openDirectory', 'createDirectory'] }))[0]
}

export async function chooseSavePath(
  window: BrowserWindow,
  { title, name }: SaveOptions,
): Promise<string | undefined> {
  const extension = extname(name)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(folder(), name.replace(/[^\p{L}\p{N} ._-]/gu, '_')),
    filters: [{ name: `${extension} files`, extensions: [extension.slice(1)] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  if (canceled) return undefined
  lastFolder = dirname(filePath)
  if (extname(filePath).toLowerCase() === extension) return filePath
  // Linux adds no extension, so the dialog has not asked about the name that has one.
  const path = filePath + extension
  const confirmation = { message: `${basename(path)} already exists.`, action: 'Replace' }
  return !existsSync(path) || (await confirm(window, confirmation)) ? path : undefined
}

export async function confirm(
  window: BrowserWindow,
  { message, action }: Confirmation,
): Promise<boolean> {
  const options = {
    type: 'warning' as const,
    message,
    buttons: ['Cancel', action],
    defaultId: 0,
    cancelId: 0,
  }
  return (await dialog.showMessageBox(window, options)).response === 1
}
