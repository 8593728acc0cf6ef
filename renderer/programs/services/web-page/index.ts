// Save as Web Page, in a program's window and in an assignment's.
import * as z from 'zod'
import { saveAs } from '../../../services/files'
import { handler, routeIn } from '../../../services/handler'
import type { Host, HostWindow } from '../../../services/host'
import { studentsCopy } from '../../assignments/custom/students-copy'
import { stemOf } from '../file-names'
import { programHostOf } from '../opening'
import {
  contentsOfAssignment,
  contentsOfProgram,
  programPage,
  type ProgramPageContents,
} from './contents'

export default function handlers(host: Host) {
  async function save(
    window: HostWindow,
    contents: ProgramPageContents,
    holds: string,
  ): Promise<void> {
    const { readPagePart } = await programHostOf(host)
    if (!readPagePart) throw new Error('Web pages for programs are made by the desktop app.')
    const options = { title: 'Save as a web page', name: `${stemOf(contents.title)}.html` }
    const name = await saveAs(window, options, await programPage(contents, readPagePart))
    if (name) window.send('toast', { kind: 'info', text: `Saved ${name}, with ${holds}.` })
  }

  return {
    saveProgram: handler(z.void(), async (_nothing, window) => {
      const contents = await contentsOfProgram(routeIn(window, 'program').submission)
      await save(window, contents, `${contents.program.main} as it was last saved`)
    }),
    saveAssignment: handler(z.void(), async (_nothing, window) => {
      const { maker } = routeIn(window, 'assignment')
      const { file } = maker
      const prepared = await maker.prepare(await programHostOf(host))
      const copy = studentsCopy(file, prepared.file)
      await save(window, contentsOfAssignment(copy), 'the checks and without your solution')
    }),
  }
}
