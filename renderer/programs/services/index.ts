import * as z from 'zod'
import { writeUserFile } from '../../services/files'
import { handler } from '../../services/handler'
import type { Host } from '../../services/host'
import example from '../languages/python/examples/Snowfall.py?raw'
import { openPlaces } from './opening'

/** The ways in to students' programs. */
export default function handlers(host: Host) {
  const open = (chosen: readonly ({ place?: string } | undefined)[]): Promise<void> =>
    openPlaces(
      host,
      chosen.flatMap((one) => one?.place ?? []),
    )

  return {
    open: handler(z.void(), () => void host.open({ page: 'programs' })),
    chooseFiles: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Python programs and zips', extensions: ['py', 'pyw', 'zip'] }
      await open(
        await window.pickFiles({ title: 'Open a program or a zip', filter, several: true }),
      )
    }),
    chooseFolder: handler(z.void(), async (_nothing, window) =>
      open([await window.pickFolder('Open a folder of hand-ins')]),
    ),
    /** It is saved first, so that the student has a file to edit. */
    saveExample: handler(z.void(), async (_nothing, window) => {
      const file = await window.pickTarget({ title: 'Save the example', name: 'Snowfall.py' })
      if (file) await writeUserFile(file, example)
      await open([file])
    }),
  }
}
