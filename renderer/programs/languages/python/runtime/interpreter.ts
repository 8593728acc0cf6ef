import type { PyodideAPI } from 'pyodide'

const FOLDER = '/tickworld'
const SOURCES = import.meta.glob<string>('../modules/**/*.{py,txt}', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** Pyodide's own type for it needs Emscripten's. */
interface FileSystem {
  mkdirTree(path: string): void
  writeFile(path: string, text: string): void
}

export const CONFIG = {
  // So that a set of texts has the same order in every run.
  env: { PYTHONHASHSEED: '0' },
  /** What `import js` finds. */
  jsglobals: {},
}

/** Imports our Python modules. A snapshot keeps them, though not their files. */
export function installModules(pyodide: PyodideAPI): void {
  const files = pyodide.FS as FileSystem
  for (const [source, text] of Object.entries(SOURCES)) {
    const path = source.replace('../modules', FOLDER)
    files.mkdirTree(path.slice(0, path.lastIndexOf('/')))
    files.writeFile(path, text)
  }
  pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.append("${FOLDER}")
import _tickworld.program
sys.path.remove("${FOLDER}")`)
}
