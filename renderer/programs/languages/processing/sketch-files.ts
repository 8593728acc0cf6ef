// Tells a sketch's files from others, without parsing them.

const NOT_CODE = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g
const CLASS = /\b(?:class|interface|enum)\s+([\p{L}\p{N}_$]+)/gu
const FUNCTION =
  /[\w>\]]\s+(?!(?:if|for|while|switch|catch)\b)([\p{L}\p{N}_$]+)\s*\([^()]*\)\s*\{/gu
const START = /\bvoid\s+(setup|draw)\s*\(\s*\)|(?<![.\w])size\s*\(\s*\d+\s*,/g

const withoutComments = (code: string): string => code.replace(NOT_CODE, ' ')
const namesIn = (code: string, pattern: RegExp): string[] =>
  Array.from(code.matchAll(pattern), ([, name = 'setup']) => name)

export function namesDefinedIn(code: string): string[] {
  return [CLASS, FUNCTION].flatMap((pattern) => namesIn(withoutComments(code), pattern))
}

/** Which of `setup` and `draw` it has, outside its classes. A `size` there stands for `setup`. */
function startsIn(code: string): string[] {
  let depth = 0
  const isWrapped = /\bextends\s+PApplet\b/.test(code)
  const outermost = withoutComments(code).replace(/[{}]|[^{}]+/g, (part) => {
    depth = Math.max(0, depth + (part === '{' ? 1 : part === '}' ? -1 : 0))
    return depth === 0 || isWrapped ? part : ' '
  })
  return namesIn(outermost, START)
}

/** Whether this code is a whole sketch, and not a further tab of one. */
export function startsSketch(code: string): boolean {
  return startsIn(code).includes('setup') || (startsIn(code).length > 0 && !/\bsetup\b/.test(code))
}

function isTabBeside(main: string, path: string): boolean {
  const folder = main.slice(0, main.lastIndexOf('/') + 1)
  return (
    path !== main && path.startsWith(folder) && /^[^/.][^/]*\.pde$/i.test(path.slice(folder.length))
  )
}

/** Whether the main file needs a class that only the other file defines. */
export function suppliesClass(main: string, other: string): boolean {
  const code = withoutComments(main)
  const words = new Set(code.match(/[\p{L}\p{N}_$]+/gu))
  const own = namesIn(code, CLASS)
  return (
    !startsSketch(other) &&
    namesIn(withoutComments(other), CLASS).some((name) => words.has(name) && !own.includes(name))
  )
}

/**
 * The main file, and then the `.pde` files beside it in order. Students also keep several sketches
 * in one folder. If another file starts like the main one, only those that it needs are its tabs.
 */
export function tabsOf(
  main: string,
  paths: readonly string[],
  codeOf: (path: string) => string,
): string[] {
  const others = paths.filter((path) => isTabBeside(main, path)).sort()
  const starts = startsIn(codeOf(main))
  const hasRivals =
    !/\.pde$/i.test(main) ||
    others.some((path) => startsIn(codeOf(path)).some((name) => starts.includes(name)))
  return [main, ...others.filter((path) => !hasRivals || suppliesClass(codeOf(main), codeOf(path)))]
}
