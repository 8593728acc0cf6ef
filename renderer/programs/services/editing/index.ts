import * as z from 'zod'
import { handler, routeIn } from '../../../services/handler'
import type { Host, HostWindow } from '../../../services/host'
import { programRecording } from '../../core/program-run-file'
import { programScript } from '../../core/messages'
import type { OpenProgram } from '../OpenProgram'
import { saveRun } from '../saved-runs'
import { sourceDraft, sourceDrafts } from './Drafts'
import { ProgramEditor } from './ProgramEditor'

const saveRequest = z.object({ draft: sourceDraft, choice: z.enum(['mine', 'outside']).optional() })
/** A run past a file's limits gets the writer's message, and is not refused as malformed. */
const anyRecording = programScript.extend({
  moment: programRecording.shape.moment.extend({ frame: z.int().min(0) }),
})

/** The program window's requests for editing and sending. */
export default function handlers(
  host: Host,
  programOf: (window: HostWindow) => Promise<OpenProgram>,
) {
  const editors = new WeakMap<HostWindow, Promise<ProgramEditor>>()

  function editorOf(window: HostWindow): Promise<ProgramEditor> {
    const editor =
      editors.get(window) ??
      programOf(window).then((program) => ProgramEditor.open(host, window, program))
    editors.set(window, editor)
    return editor
  }

  return {
    getSources: handler(z.void(), async (_nothing, window) => (await editorOf(window)).sources()),
    /** The unsaved text from before the page was loaded. */
    getDrafts: handler(z.void(), async (_nothing, window) => (await editorOf(window)).drafts.list),
    keepDrafts: handler(sourceDrafts, async (list, window) =>
      (await editorOf(window)).drafts.keep(list),
    ),
    saveSource: handler(saveRequest, async ({ draft, choice }, window) =>
      (await editorOf(window)).save(draft, choice),
    ),
    addSource: handler(z.string(), async (name, window) => (await editorOf(window)).add(name)),
    saveCopy: handler(anyRecording, async (recording, window) =>
      (await editorOf(window)).saveCopy(recording),
    ),
    saveRun: handler(anyRecording, async (recording, window) => {
      const question = {
        message: 'This run is of your files as they were last saved, without your latest changes.',
        action: 'Save the run anyway',
      }
      const { drafts } = await editorOf(window)
      if (drafts.list.length > 0 && !(await window.confirm(question))) return undefined
      const files = await (await programOf(window)).files
      return saveRun(window, files, routeIn(window, 'program').submission.main, recording)
    }),
  }
}
