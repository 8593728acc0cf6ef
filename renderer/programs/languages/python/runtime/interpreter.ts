import type { PyodideAPI } from 'pyodide'

const FOLDER = '/tickworld'
/** Our own modules, and each assignment's probes. */
const SOURCES = import.meta.glob<string>(
  ['../modules/**/*.{py,txt}', '../../../assignments/*/python/**/*.py'],
  { query: '?raw', import: 'default', eager: true },
)

/** Pyodide's own type for it needs Emscripten's. */
interface FileSystem {
  mkdirTree(path: string): void
  writeFile(path: string, text: string): void
}

export const CONFIG = {
  // So that a set of strings has the same order in every run.
  env: { PYTHONHASHSEED: '0' },
  /** What `import js` finds. */
  jsglobals: {},
}

/** Imports our Python modules. A snapshot keeps them, though not their files. */
export function installModules(pyodide: PyodideAPI): void {
  const files = pyodide.FS as FileSystem
  const packages: string[] = []
  for (const [source, text] of Object.entries(SOURCES)) {
    const path = source.replace(/^.*?\/(modules|python)(?=\/)/, FOLDER)
    if (path.endsWith('/__init__.py')) packages.push(path.split('/')[2] ?? '')
    files.mkdirTree(path.slice(0, path.lastIndexOf('/')))
    files.writeFile(path, text)
  }
  pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.append("${FOLDER}")
import _tickworld.program, ${packages.join(', ')}
sys.path.remove("${FOLDER}")`)
}
