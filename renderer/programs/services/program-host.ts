import type { Bytes } from '../../services/host'
import type { SandboxRequest } from '../core/sandbox-messages'
import type { Verdict } from '../core/verdicts'

/** A file in a folder or a zip. */
export interface FolderEntry {
  /** Relative to that folder or zip, with forward slashes. */
  readonly path: string
  readonly size: number
  /** If the file is itself a zip, why it could not be opened. */
  readonly error?: string
  read(): Promise<Bytes>
}

/** A program's files by path. One that was left out is null, so that a message can say so. */
export type ProgramFiles = ReadonlyMap<string, Bytes | null>

/** One student's program, with its pictures and its own modules. */
export interface Submission {
  readonly student: string
  /** Where it is, as the user would name it. */
  readonly file: string
  /** The path of the file to run, among its files. It is empty if there is none. */
  readonly main: string
  /** Throws an `InputError` if there is nothing to run. */
  read(): Promise<ProgramFiles>
  /** Reports when its files may have changed. Returns the function that stops watching. */
  watch?(onChange: () => void): () => void
}

export interface ProgramRoute {
  readonly page: 'program'
  readonly submission: Submission
  readonly seed: number
  /** The window opens at this verdict's witness. */
  readonly verdict?: Verdict
}

export interface ClassRoute {
  readonly page: 'class'
  readonly name: string
  readonly submissions: readonly Submission[]
}

/** `sandbox/index.html`, loaded where it can reach no file, no network and nothing of the app. */
export interface SandboxPage {
  /** Posts a message on the MessagePort that the page was given. */
  post(request: SandboxRequest): void
  /** Whether the page has crashed or passed `LIMITS.processBytes`, as far as the host can tell. */
  problem(): 'crashed' | 'memory' | undefined
  /** Removes whatever a program stored in the page's origin. */
  clearStorage(): Promise<void>
  close(): void
}

/** What running programs needs from a host. */
export interface ProgramHost {
  /** How many programs can run side by side. */
  readonly cores: number
  openSandboxPage(onMessage: (message: unknown) => void): SandboxPage
  /** Searches a program file, a folder or a zip that the user chose. */
  findSubmissionsAt(path: string): Promise<Submission[]>
}
