import type { Row } from 'write-excel-file/universal'
import type { Script } from '../domain/engine/run'
import type { DisplayOptions, PictureRef } from '../domain/pictures/sprite-settings'
import type { Size } from '../domain/geometry'
import type { Notices } from './notices'

export type Bytes = Uint8Array<ArrayBuffer>
/** Text in chunks is for a file too large to hold in memory. */
export type WritableData = string | Uint8Array | AsyncIterable<string>

/** A file to read. It throws the system's own errors, which `causeOf` explains. */
export interface ReadableFile {
  readonly name: string
  /** A web page does not know the path of a user's file. */
  readonly path?: string
  /** Throws without reading if the file is larger than `maxBytes`. */
  read(maxBytes: number): Promise<Bytes>
}

export interface WritableFile {
  readonly name: string
  readonly path?: string
  /** Writes all of it or none of it. */
  write(content: WritableData): Promise<void>
}

/** A file's next contents. They are on the disk already, so committing them needs no more disk space. */
export interface StagedFile {
  commitNow(): void
  /** Does nothing after a commit. */
  discardNow(): void
}

/** The `Now` methods are synchronous, so that quitting cannot interrupt them. */
export interface StoredFile extends ReadableFile, WritableFile {
  /** No two files have the same path. */
  readonly path: string
  /** Changes whenever the file does. Undefined if there is no such file. */
  stamp(): string | undefined
  readNow(): Bytes
  writeNow(text: string): void
  /** For a change to several files, which must know that all of them fit on the disk. */
  draft(bytes: Bytes): Promise<StagedFile>
  /** Appends lines. A half-written last line is ended first. */
  appendNow(lines: string): void
  renameNow(name: string): void
  removeNow(): void
}

export interface Folder {
  readonly name: string
  readonly path: string
  exists(): boolean
  make(): Promise<void>
  /** Writing it makes the folder. */
  file(name: string): StoredFile
  folder(name: string): Folder
  /** Everything in it and in its subfolders, sorted by path. */
  list(): Promise<StoredFile[]>
}

/** What a simulation's page starts with. */
export interface Launch {
  readonly simulation: string
  readonly script: Script
  /** Play one run, print its result and exit. */
  readonly once: boolean
  /** Start paused, with the workbench open. */
  readonly inspect: boolean
  /** Where in the script it starts, if not at 0. */
  readonly tick?: number
  /** The file or the trial that the script was recorded in. */
  readonly replayOf?: string
  /** Keep the file named by `--record` up to date. */
  readonly record?: boolean
}

/** Only `launch` is sent to the page. The files stay with the host. */
export interface SimulationRoute {
  readonly page: 'simulation'
  readonly launch: Launch
  /** A file for each slot named by `--sprite`. */
  readonly sprites?: Readonly<Record<string, ReadableFile>>
  readonly record?: RecordingFiles
}

/** Where `--record` writes. */
export interface RecordingFiles {
  readonly file: StoredFile
  readonly backup: StoredFile
}

/** The pictures that a web page came with. */
export interface EmbeddedSprites {
  /** A file or a built-in picture, by slot. */
  readonly pictures: Readonly<Record<string, ReadableFile | PictureRef>>
  readonly looks: Readonly<Record<string, DisplayOptions>>
}

/** Each feature adds its own kinds of window to this, in its `services/list.ts`. */
export interface WindowRoutes {
  launcher: { readonly page: 'launcher' }
  simulation: SimulationRoute
}

/** What a window shows. */
export type WindowRoute = WindowRoutes[keyof WindowRoutes]

/** A simulation's window is this much taller than its scene. */
export const TOOLBAR_HEIGHT = 36

/** How far a window reaches beyond its scene, for panels. */
export interface ExtraSpace {
  readonly right: number
  readonly below: number
  readonly minHeight: number
}

export interface Confirmation {
  readonly message: string
  /** The label of the button that confirms. */
  readonly action: string
}

export interface PickOptions {
  readonly title: string
  readonly filter: { readonly name: string; readonly extensions: string[] }
  readonly multiple?: boolean
}

export interface SaveOptions {
  readonly title: string
  /** The suggested name, with its extension. Characters that a file name cannot hold are replaced. */
  readonly name: string
}

/** One window. Its dialogs return nothing if the user cancels. */
export interface HostWindow {
  /** What the window shows. A page that crashed is reloaded from this. */
  route: WindowRoute
  readonly embeddedSprites?: EmbeddedSprites
  /** Sends a notice to the page. It is queued until the page listens. */
  send<Name extends keyof Notices>(name: Name, payload: Notices[Name]): void
  pickFiles(options: PickOptions): Promise<ReadableFile[]>
  pickFolder(title: string): Promise<Folder | undefined>
  pickSaveFile(options: SaveOptions): Promise<WritableFile | undefined>
  confirm(confirmation: Confirmation): Promise<boolean>
  setExtraSpace(space: ExtraSpace): void
  /** Gives the content this size, as far as the screen allows. */
  resize?(size: Size): void
  /** Brings it to the front. */
  raise?(): void
  setFullScreen(isFull: boolean): void
  /** The screen that it is on, by its name and its own pixels. Undefined if that cannot be told. */
  screenName(): string | undefined
  close(): void
  /** Closing needs the user's consent while the callback returns a value. Returns an unsubscriber. */
  askBeforeClosing(confirmation: () => Confirmation | undefined): () => void
  /** The app does not quit before this is done. Returns an unsubscriber. */
  afterClosing(cleanUp: () => void | Promise<void>): () => void
}

export interface Worksheet {
  readonly sheet: string
  readonly data: Row[]
  readonly columns: { width: number }[]
  readonly stickyRowsCount: number
}

/** All that the services need of the machine that they run on. */
export interface Host {
  /** The app's own data. */
  readonly data: Folder
  windows(): HostWindow[]
  /** A simulation, program or class gets a new window. Any other page has one, which is raised. */
  open(route: WindowRoute): HostWindow
  /** The window for a program's saved run, if this host can run programs. */
  routeOfProgramRun?(name: string, text: string): Promise<WindowRoute>
  /** The app, or a study's screens, as one HTML file for `pageWith` to fill. */
  blankPage(kind?: 'page' | 'study-page'): Promise<string>
  /** The bytes of an .xlsx file, made without holding up any window. */
  workbookOf(sheets: Worksheet[]): Promise<Uint8Array>
  /** Shows a warning in whichever window the user sees next. */
  warn(text: string): void
  print(line: string): void
  printError(line: string): void
  /** Prints an error about lost data, and makes the program exit non-zero. */
  fail(line: string): void
}
