import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { findSubmissionsAt } from '../../../electron/programs/submissions'
import { ownRouteOf, routeOfSavedRun } from '../../../renderer/programs/services/opening'
import { EditedFiles } from '../../../renderer/programs/ui/editor/EditedFiles'
import { memoryHost } from '../../services/memory-host'
import { folderOf } from '../submissions'

export const RECORDING = { seed: 7, inputs: [], moment: { frame: 0 } }

export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folderOf(folder, files)
}

/** The app's data is in memory, and the programs are on the real disk. */
export function programsHost(disk) {
  return Object.assign(memoryHost(disk), {
    programHost: async () => ({ cores: 1, findSubmissionsAt }),
    routeOfProgramRun: async (name, text) => routeOfSavedRun(name, text),
  })
}

/** The editor of a page that has just loaded in this window. */
export async function editorIn(window) {
  const files = new EditedFiles((name, payload) => window.call(name, payload))
  const restored = await files.load()
  return { window, files, restored }
}

/** Nothing is watched, so that a test decides when a change from outside is noticed. */
export async function openEditor(path, host = programsHost()) {
  const [submission] = await findSubmissionsAt(path)
  return { host, ...(await editorIn(host.open(ownRouteOf({ ...submission, watch: undefined })))) }
}
