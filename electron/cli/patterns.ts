/** Windows PowerShell passes '.\my folder\', as its Tab key writes it, with a quote at the end. */
export function asMeant(place: string, platform: string): string {
  return platform === 'win32' ? place.replace(/"$/, '') : place
}

export interface Pattern {
  /** The part before the first wildcard's name, as it was typed. */
  readonly folder: string
  readonly pattern: string
}

/** Only * and ? are wildcards, since brackets are common in names: "Class 7 (2)". */
export function patternIn(place: string, platform: string): Pattern | undefined {
  const slashed = platform === 'win32' ? place.replaceAll('\\', '/') : place
  const wildcard = slashed.search(/[*?]/)
  if (wildcard < 0) return undefined
  const start = slashed.lastIndexOf('/', wildcard) + 1
  return {
    folder: place.slice(0, start) || '.',
    pattern: slashed.slice(start).replace(/[()[\]{}!+@|\\]/g, '\\$&'),
  }
}
