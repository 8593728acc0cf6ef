/** Windows PowerShell passes '.\my folder\', as its Tab key writes it, with a quote at the end. */
export function withoutStrayQuote(path: string, platform: string): string {
  return platform === 'win32' ? path.replace(/"$/, '') : path
}

interface Pattern {
  /** The part before the first wildcard's name, as it was typed. */
  readonly folder: string
  readonly pattern: string
}

/** Only * and ? are wildcards, since brackets are common in names: "Class 7 (2)". */
export function splitPattern(path: string, platform: string): Pattern | undefined {
  const slashed = platform === 'win32' ? path.replaceAll('\\', '/') : path
  const wildcard = slashed.search(/[*?]/)
  if (wildcard < 0) return undefined
  const start = slashed.lastIndexOf('/', wildcard) + 1
  return {
    folder: path.slice(0, start) || '.',
    pattern: slashed.slice(start).replace(/[()[\]{}!+@|\\]/g, '\\$&'),
  }
}
