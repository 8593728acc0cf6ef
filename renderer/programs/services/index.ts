import * as z from 'zod'
import { writeUserFile } from '../../services/files'
import { handler } from '../../services/handler'
import type { Host } from '../../services/host'
import { LANGUAGES } from '../languages'
import { nameOf } from './file-names'
import { openPaths } from './opening'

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
      const extensions = [...LANGUAGES.flatMap((one) => one.extensions), 'zip']
      const filter = { name: 'Programs and zips', extensions }
      await open(
        await window.pickFiles({ title: 'Open a program or a zip', filter, multiple: true }),
      )
    }),
    chooseFolder: handler(z.void(), async (_nothing, window) =>
      open([await window.pickFolder('Open a folder of submissions')]),
    ),
    /** It is saved first, so that the student has a file to edit. */
    saveExample: handler(z.void(), async (_nothing, window) => {
      const [path = '', example = ''] = Object.entries(EXAMPLES)[0] ?? []
      const file = await window.pickSaveFile({ title: 'Save the example', name: nameOf(path) })
      if (file) await writeUserFile(file, example)
      await open([file])
    }),
  }
}
