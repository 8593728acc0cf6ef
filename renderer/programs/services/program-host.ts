import type { Bytes, Folder, ReadableFile, WritableFile } from '../../services/host'
import type { Assignment } from '../core/assignment'
import type { SiteAccount } from '../core/course-sites'
import type { ProgramRecording } from '../core/program-run-file'
import type { SandboxRequest } from '../core/sandbox-messages'
import type { Verdict, Witness } from '../core/verdicts'

/** A file in a folder or a zip. */
export interface FolderEntry {
  /** Relative to that folder or zip, with forward slashes. */
  readonly path: string
  readonly size: number
  /** If the file is itself a zip, why it could not be opened. */
  readonly error?: string
  /** Its zip does not say how names are encoded, and nobody has named the encoding. */
  readonly hasUnknownEncoding?: boolean
  read(): Promise<Bytes>
}

/** A program's files by path. One that was left out is null, so that a message can say so. */
export type ProgramFiles = ReadonlyMap<string, Bytes | null>

/** Where the editor saves. Any `Folder` is one, such as a folder in the browser's storage. */
export interface SourceFolder {
  /** No other folder has the same one. */
  readonly path: string
  /** By its path among the program's files. Reading one that is not there throws `ENOENT`. */
  file(path: string): ReadableFile & WritableFile
}

/** One student's program, with its pictures and its own modules. */
export interface Submission {
  readonly student: string
  /** Where it is, as the user would name it. */
  readonly file: string
  /** The path of the file to run, among its files. It is empty if there is none. */
  readonly main: string
  /** It is there if the submission came in a course site's download. */
  readonly account?: SiteAccount
  /** The student's name or a file's may be garbled, until `FindOptions.zipEncoding` is given. */
  readonly hasUnknownEncoding?: boolean
  /** It is there if the files can be written. `read` then gives what was written. */
  readonly sourceFolder?: SourceFolder
  /** It is there if the program comes with a run, and its window opens at that moment. */
  readonly recording?: ProgramRecording
  /** Throws an `InputError` if there is nothing to run. */
  read(): Promise<ProgramFiles>
  /** Reports when its files may have changed. Returns the function that stops watching. */
  watch?(onChange: () => void): () => void
}

export interface FindOptions {
  /** What a relative path starts from. */
  readonly folder?: string
  /** What the programs are for. Without it, they may be for any built-in assignment. */
  readonly assignment?: Assignment
  /** The encoding of the names in a zip that does not declare one, as a label such as `euc-kr`. */
  readonly zipEncoding?: string
}

export interface ProgramRoute {
  readonly page: 'program'
  readonly submission: Submission
  readonly seed: number
  /** The user opened it by itself, and not from a class. No other program is ever changed. */
  readonly isOwn?: boolean
  /** The tab that is shown first. */
  readonly tab?: 'Check' | 'Run'
  /** The script's `entry`. */
  readonly entry?: string
  /** The window opens at this verdict's witness. */
  readonly verdict?: Verdict
  /** Or else it opens at this frame of this run. */
  readonly moment?: Witness
  /** The program is checked against this, however little it looks like it. */
  readonly assignment?: Assignment
}

export interface ClassRoute {
  readonly page: 'class'
  readonly name: string
  /** What the user opened. It is searched again for another assignment or encoding. */
  readonly paths: readonly string[]
  readonly submissions: readonly Submission[]
  /** The path of the assignment that was last dropped on the window. A page never names one. */
  readonly droppedAssignment?: string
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
  /** A file of the built web page for programs. It is there if this host can save such pages. */
  readonly readPagePart?: (name: string) => Promise<string>
  /** A file that the user chose, and the folder that it is in. */
  locate(path: string): { file: ReadableFile; folder: Folder }
  /** Searches a program file, a folder or a zip that the user chose. */
  findSubmissionsAt(path: string, options?: FindOptions): Promise<Submission[]>
}
