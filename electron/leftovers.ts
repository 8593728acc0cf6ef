import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { codeOf } from '../renderer/services/file-errors'

/** A staged file from `replace-file.ts`, which may lack a process ID, or the probe of `storageErrorOf`. */
const TEMPORARY_FILE = /^(?:\.tickworld-(?:(\d+)-)?[0-9a-f]{8}\.part|probe-(\d+))$/

function isAnotherRunningProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

/**
 * Removes the temporary files that a killed process left in the data folder and in the folders
 * directly inside it. Call it before this process writes there. A `--once` run may share the folder,
 * so the files of a running process stay.
 */
export function removeLeftovers(folder: string, depth = 1): void {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name)
      const match = TEMPORARY_FILE.exec(entry.name)
      const pid = match?.[1] ?? match?.[2]
      if (match && !(pid && isAnotherRunningProcess(Number(pid)))) rmSync(path, { force: true })
      else if (depth > 0 && !entry.isFile()) removeLeftovers(path, depth - 1)
    }
  } catch {
    // What cannot be removed must not keep the app from starting. The next start tries again.
  }
}
