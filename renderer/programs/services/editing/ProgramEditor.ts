import { InputError } from '../../../domain/errors'
import { writeUserFile } from '../../../services/files'
import { routeIn } from '../../../services/handler'
import type { Bytes, Confirmation, Host, HostWindow } from '../../../services/host'
import type { SourceText } from '../../core/language'
import { isPlainPath, type ProgramRecording } from '../../core/program-run-file'
import { decodeSourceText, encodeSourceText } from '../../core/source-text'
import { languageOf } from '../../languages'
import { isProgramName, isProvidedLibrary, stemOf } from '../file-names'
import { ownRouteOf, submissionsAt } from '../opening'
import type { OpenProgram } from '../OpenProgram'
import { includedFiles } from '../program-files'
import type { ProgramFiles, ProgramRoute, SourceFolder } from '../program-host'
import { filesToSend } from '../saved-runs'
import { usedFiles } from '../used-files'
import { Drafts, type SourceDraft } from './Drafts'
import { addSource, saveSource, type ConflictChoice, type SaveOutcome } from './saving'

export interface ProgramSource extends SourceText {
  readonly path: string
  /** It is a part of this program, and does not just lie in the same folder. */
  readonly isUsed: boolean
  /** The whole program is read-only, and a copy of it would not be. */
  readonly canEditCopy?: boolean
}

const NEW_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]{0,99}$/u
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)\./i

function whyReadOnly({ submission, isOwn }: ProgramRoute): string | undefined {
  if (isOwn && submission.sourceFolder) return undefined
  if (submission.recording) return 'A saved run is never changed.'
  return isOwn
    ? 'A program in a zip or a download is never changed.'
    : 'A submission is never changed.'
}

function checkPath(path: string, files: ProgramFiles): void {
  if (!isProgramName(path) || !(files.has(path) || isPlainPath(path)))
    throw new InputError(`${path} is not one of this program’s source files.`)
}

/** What one window's code editor may read and write. */
export class ProgramEditor {
  readonly drafts: Drafts
  readonly #host: Host
  readonly #window: HostWindow
  readonly #program: OpenProgram
  readonly #route: ProgramRoute

  static async open(host: Host, window: HostWindow, program: OpenProgram): Promise<ProgramEditor> {
    const editor = new ProgramEditor(host, window, program)
    if (!whyReadOnly(editor.#route)) await editor.drafts.restore()
    window.askBeforeClosing(() => editor.#closingQuestion())
    window.afterClosing(() => editor.drafts.close())
    return editor
  }

  private constructor(host: Host, window: HostWindow, program: OpenProgram) {
    this.#host = host
    this.#window = window
    this.#program = program
    this.#route = routeIn(window, 'program')
    const { sourceFolder, main } = this.#route.submission
    this.drafts = new Drafts(host, `${sourceFolder?.path}/${main}`, (cause) => {
      const text = `Tickworld cannot keep your unsaved changes safe from a crash: ${cause}. Save them soon.`
      window.send('toast', { kind: 'warning', text })
    })
  }

  /** A program that cannot be read has none, and its run says why. */
  async sources(): Promise<ProgramSource[]> {
    const { main } = this.#route.submission
    const all = await this.#files()
    const used = usedFiles(all, main)
    const reason = whyReadOnly(this.#route)
    return includedFiles(all)
      .filter(([path]) => path === main || (isProgramName(path) && !isProvidedLibrary(path)))
      .map(([path, bytes]) => {
        const source = {
          ...decodeSourceText(bytes, languageOf(path)),
          path,
          isUsed: used.has(path),
        }
        return reason ? { ...source, whyReadOnly: reason, canEditCopy: true } : source
      })
  }

  async save(draft: SourceDraft, choice?: ConflictChoice): Promise<SaveOutcome> {
    const files = await this.#files()
    checkPath(draft.path, files)
    const lastRead = files.get(draft.path) ?? undefined
    this.drafts.writeNow()
    const outcome = await saveSource(this.#folder, draft, lastRead, choice)
    await this.#program.readAgain()
    return outcome
  }

  /** Returns the file's path, which gets the language's extension if the name has none. */
  async add(typed: string): Promise<string> {
    const language = languageOf(this.#route.submission.main)
    const name = typed.trim().normalize()
    const path = name.includes('.') ? name : `${name}.${language?.extensions[0]}`
    if (!NEW_NAME.test(path) || RESERVED_ON_WINDOWS.test(path))
      throw new InputError('Choose another name, made of letters, digits and underscores.')
    if (languageOf(path) !== language)
      throw new InputError(`The name must end in .${language?.extensions[0]}.`)
    if (isProvidedLibrary(path)) throw new InputError(`Tickworld provides ${path} itself.`)
    const known = [...(await this.#files()).keys()]
    const same = known.find((other) => other.toLowerCase() === path.toLowerCase())
    await addSource(this.#folder, same ?? path)
    await this.#program.readAgain(same ?? path)
    return same ?? path
  }

  /** Copies the program with its unsaved text to a new folder, and opens the copy at this moment. */
  async saveCopy(recording: ProgramRecording): Promise<string | undefined> {
    const { main } = this.#route.submission
    const parent = await this.#window.pickFolder('Choose where to put the copy')
    if (!parent) return undefined
    const all = new Map(await this.#files())
    for (const { path } of this.drafts.list) checkPath(path, all)
    const edited = this.drafts.list.map(({ path, text }): [string, Bytes] => [
      path,
      encodeCopy(path, text, all.get(path)),
    ])
    const used = filesToSend(new Map([...all, ...edited]), main, recording)
    let folder = parent.folder(stemOf(main))
    for (let number = 2; folder.exists(); number++)
      folder = parent.folder(`${stemOf(main)} ${number}`)
    for (const [path, bytes] of new Map([...used, ...edited]))
      await writeUserFile(folder.file(path), bytes)
    const [submission] = await submissionsAt(this.#host, [folder.file(main).path])
    if (submission) this.#host.open(ownRouteOf({ ...submission, recording }))
    return folder.name
  }

  get #folder(): SourceFolder {
    const [reason, folder] = [whyReadOnly(this.#route), this.#route.submission.sourceFolder]
    if (reason || !folder) throw new InputError(reason)
    return folder
  }

  #files(): Promise<ProgramFiles> {
    return this.#program.files.catch(() => new Map())
  }

  /** A student who closes without saving must not go on to submit the old file. */
  #closingQuestion(): Confirmation | undefined {
    this.drafts.writeNow()
    const { list, problem } = this.drafts
    if (list.length === 0) return undefined
    const unsaved = `Your changes to ${list.map(({ path }) => path).join(', ')} are not saved`
    return problem
      ? {
          message: `${unsaved}, and Tickworld cannot keep them: ${problem}. Cancel, and use File > Save a Copy to put them on another disk.`,
          action: 'Close and lose them',
        }
      : {
          message: `${unsaved}. Tickworld keeps them, and shows them when you next open this program here.`,
          action: 'Close',
        }
  }
}

/** A copy is the way out when saving fails, so text that the file's encoding lacks becomes UTF-8. */
function encodeCopy(path: string, text: string, before: Bytes | null | undefined): Bytes {
  try {
    return encodeSourceText(text, before ?? new Uint8Array(), languageOf(path))
  } catch {
    return new TextEncoder().encode(text)
  }
}
