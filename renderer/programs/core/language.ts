import type { RunEnd } from './messages'

/** A source file as the editor shows it. Its lines end in LF. */
export interface SourceText {
  readonly text: string
  /** A sentence, if the file cannot be edited. */
  readonly whyReadOnly?: string
}

/**
 * What the app knows about a programming language. This is `languages/<id>/index.ts`. Three more
 * parts are found in that folder by their names, because each goes into another bundle:
 * `runtime/index.ts` (a `Runtime`), `highlighting.ts` (a CodeMirror extension) and `examples/`.
 */
export interface Language {
  /** The name of its folder. */
  readonly id: string
  readonly name: string
  /** In lower case and without the dot, the usual one first. */
  readonly extensions: readonly string[]
  /** Folders that the language's tools create among a student's own files. */
  readonly ignoredFolders: readonly string[]
  /** Replaces `FILE_LIMITS.codeBytes`, for a language whose files can hold pictures. */
  readonly maxFileBytes?: number
  /** What begins a comment. Feedback is added to a student's file with it. */
  readonly lineComment?: string
  /** A hint for a beginner about an error message. */
  explain(message: string): string | undefined
  /** The paths of the files that this code imports, relative to its own folder. */
  importsOf(code: string): string[]
  /** Whether the runtime replaces a file of this name with a library of its own. */
  providesLibrary(fileName: string): boolean
  /** Whether this file can be the one that starts a program. */
  canBeMain(fileName: string, code: string): boolean
  /** Whether this code does nothing when it is run, as a module's does. */
  onlyDefines?(code: string): boolean
  /** Whether this text, from a `.txt` file or one without an extension, is one of its programs. */
  recognises?(code: string): boolean
  /** The classes, functions and methods that a file defines, or nothing if that cannot be told. */
  namesDefinedIn?(code: string): string[] | undefined
  /** Whether its runtime reports a program's own tests. */
  readonly hasOwnTests?: boolean
  /** The files that are loaded along with the one at `path`, although nothing imports them. */
  loadsWith?(
    path: string,
    program: { main: string; paths: readonly string[]; codeOf: (path: string) => string },
  ): readonly string[]
  /** The encoding that this code declares for its own file, as a label such as `euc-kr`. */
  declaredEncoding?(code: string): string | undefined
  /** The text of a file that is not saved as plain text. Undefined for one that is. */
  readSpecialFile?(bytes: Uint8Array): Required<SourceText> | undefined
  /** What a new file must hold before it can run. */
  readonly blankProgram?: string
  /** A member of `WebAssembly` that its runtime needs, and the first browsers that have it. */
  readonly needs?: { readonly webAssembly: string; readonly browsers: string }
  /** Whether frame 0 only sets a program up, so that `--frames` does not count it. */
  readonly hasSetupFrame?: boolean
}

/** A sentence that helps a student with the way a run ended. */
export function helpFor({ kind, message }: RunEnd, language?: Language): string | undefined {
  if (kind === 'unsupported') return 'That is Tickworld’s limit, and no mistake in the program.'
  return kind === 'error' ? language?.explain(message) : undefined
}
