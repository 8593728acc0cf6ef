type Bytes = Uint8Array<ArrayBuffer>

/** An interpreter that reaches nothing of the machine. What it answers is not to be trusted. */
export interface Python {
  /** Starts afresh, and gives up any question that is still open. */
  renew(): Promise<void>
  /** Throws `PythonStopped` where the program meets a limit of time or memory. */
  ask(request: string): Promise<string>
  close(): void
}

/** A file in a folder or a zip. */
export interface Entry {
  /** From there, with forward slashes. */
  readonly path: string
  readonly size: number
  /** Why this zip could not be opened. */
  readonly fault?: string
  read(): Promise<Bytes>
}

/** A program's folder, by path. A file that was left out is null, so that this can be told. */
export type Files = ReadonlyMap<string, Bytes | null>

/** One program, with its pictures and its own modules. */
export interface HandIn {
  readonly student: string
  /** Where it is, as the user would name it. */
  readonly file: string
  /** The file to run, among its files. */
  readonly main: string
  /** Throws an `InputError` where there is nothing to run. */
  read(): Promise<Files>
  /** Tells when its files may have changed. Returns the function that ends that. */
  watch?(onChange: () => void): () => void
}

/** What running programs needs of a host. */
export interface ProgramMachine {
  /** How many Pythons can work side by side. */
  readonly cores: number
  startPython(): Python
  /** In a `.py` file, a folder or a zip that the user chose. */
  handInsAt(place: string): Promise<HandIn[]>
}
