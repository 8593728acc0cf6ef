import * as z from 'zod'
import { writeUserFile } from '../../services/files'
import { handler } from '../../services/handler'
import type { Host } from '../../services/host'
import { LANGUAGES } from '../languages'
import { nameOf } from './file-names'
import { openPaths, ownRouteOf, submissionsAt } from './opening'

const EXAMPLES = import.meta.glob<string>('../languages/*/examples/*', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** The ways to open students' programs. */
export default function handlers(host: Host) {
  function open(chosen: readonly ({ path?: string } | undefined)[]): Promise<void> {
    const paths = chosen.flatMap((one) => one?.path ?? [])
    return openPaths(host, paths)
  }

  return {
    open: handler(z.void(), () => void host.open({ page: 'programs' })),
    chooseFiles: handler(z.void(), async (_nothing, window) => {
      const extensions = [...LANGUAGES.flatMap((one) => one.extensions), 'zip', 'json']
      const filter = { name: 'Programs, zips and assignments', extensions }
      await open(
        await window.pickFiles({
          title: 'Open a program, a zip or an assignment',
          filter,
          multiple: true,
        }),
      )
    }),
    chooseFolder: handler(z.void(), async (_nothing, window) =>
      open([await window.pickFolder('Open a folder of submissions')]),
    ),
    chooseSolution: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Programs', extensions: LANGUAGES.flatMap((one) => one.extensions) }
      const [file] = await window.pickFiles({ title: 'Open your solution', filter })
      const [solution] = await submissionsAt(host, file?.path ? [file.path] : [])
      if (!solution) return
      const text =
        'Play your solution once, as each student’s program should be played. Then choose Make an assignment.'
      host.open({ ...ownRouteOf(solution), tab: 'Run' }).send('toast', { kind: 'info', text })
    }),
    /** It is saved first, so that the student has a file to edit. */
    saveExample: handler(z.void(), async (_nothing, window) => {
      const [path = '', example = ''] = Object.entries(EXAMPLES)[0] ?? []
      const file = await window.pickSaveFile({ title: 'Save the example', name: nameOf(path) })
      if (file) await writeUserFile(file, example)
      await open([file])
    }),
  }
}
