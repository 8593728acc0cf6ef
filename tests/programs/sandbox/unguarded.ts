// For controls: the same interpreter in a Node process, with none of the sandbox's guards.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { onTestFinished } from 'vitest'

const SCRIPT = `const { folder, programs } = JSON.parse(process.argv[1])
require('pyodide').loadPyodide().then((pyodide) => {
  if (folder) pyodide.mountNodeFS(folder, folder)
  const print = (text) => require('fs').writeSync(1, text + '\\n')
  print('started')
  for (const program of programs)
    try {
      pyodide.runPython(program)
      print('ended')
    } catch (error) {
      print('error: ' + error.message.trim().split('\\n').at(-1))
    }
})`

/** Runs programs in turn on one interpreter, which sees `folder`. `lines` has how each ended. */
export function runUnguarded(programs, folder) {
  const child = spawn(process.execPath, ['-e', SCRIPT, JSON.stringify({ folder, programs })], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  let printed = ''
  child.stdout.on('data', (text) => (printed += text))
  const lines = () => printed.split('\n').slice(1, -1)
  return {
    started: once(child.stdout, 'data'),
    ended: once(child, 'close').then(lines),
    lines,
    child,
  }
}
