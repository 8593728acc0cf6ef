interface Correction {
  readonly what: string
  /** For a recorded row that was wrong, the right cells. `source` is a command line or an export. */
  cellsNow(source: string, row: Record<string, string>): Record<string, string> | undefined
}

/** Where a release's result was wrong. Nothing else may differ from its recordings. */
export const CORRECTIONS: readonly Correction[] = []
