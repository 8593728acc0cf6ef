import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import * as z from 'zod'
import icon from '../../assets/icons/icon.svg'
import type { Language } from '../../renderer/programs/core/language'
import { languageOf } from '../../renderer/programs/languages'
import programHandlers from '../../renderer/programs/services/program-window'
import type { ProgramPageContents } from '../../renderer/programs/services/web-page/contents'
import { loadProgramPage } from '../../renderer/programs/ui/page'
import type { Bridge } from '../../renderer/services'
import { createGateway } from '../../renderer/services/gateway'
import { handler } from '../../renderer/services/handler'
import { Shell } from '../../renderer/ui/Shell'
import { attempt, notify } from '../../renderer/ui/toasts'
import { readableFileOf } from '../files'
import { ProgramPageFrame } from './ProgramPageFrame'
import { ProgramPageHost } from './ProgramPageHost'
import { WorkActions } from './WorkActions'

function canRun({ needs }: Language): boolean {
  return !needs || (typeof WebAssembly === 'object' && needs.webAssembly in WebAssembly)
}

/** A dropped file joins the program. This comes before the app's own handler, which would open it. */
function takeDrops(actions: WorkActions): void {
  function onDrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0) return
    event.preventDefault()
    event.stopImmediatePropagation()
    const entries = [...(event.dataTransfer?.items ?? [])].map((item) => item.webkitGetAsEntry())
    const folder = entries.find((entry) => entry?.isDirectory)
    if (folder)
      notify('warning', `${folder.name} is a folder. Drop the files in it, or a zip of it.`)
    else attempt(() => actions.add(files.map(readableFileOf)))
  }
  addEventListener('drop', onDrop, { capture: true })
}

async function pageOf(contents: ProgramPageContents, language: Language): Promise<ReactNode> {
  const host = new ProgramPageHost(contents, language)
  const actions = new WorkActions(host)
  // The editor offers a copy when a file cannot be saved.
  const saveCopy = handler(z.unknown(), () => actions.download())
  const program = { default: () => ({ ...programHandlers(host), saveCopy }) }
  const gateway = createGateway({ program: () => Promise.resolve(program) }, host)
  const tickworld: Bridge = {
    request: (name, payload) => gateway(host.window, name, payload),
    onNotice: (listener) => host.window.listen(listener),
    webPage: { isHosted: location.protocol.startsWith('http'), isFramed: parent !== window },
  }
  Object.assign(window, { tickworld })
  takeDrops(actions)
  // A canvas does not redraw when its font arrives late.
  const [page] = await Promise.all([
    loadProgramPage(),
    document.fonts.load('1em "Fredoka Variable"'),
  ])
  return (
    <Shell>
      <ProgramPageFrame host={host} gateway={gateway} actions={actions}>
        <page.default />
      </ProgramPageFrame>
    </Shell>
  )
}

export async function start(): Promise<void> {
  const contents = JSON.parse(
    document.getElementById('contents')?.textContent ?? '',
  ) as ProgramPageContents
  const language = languageOf(contents.program.main)
  const root = createRoot(document.getElementById('root') ?? document.body)
  document.title = `${contents.title} – Tickworld`
  document.querySelector('link[rel=icon]')?.setAttribute('href', icon)
  if (language && canRun(language)) return root.render(await pageOf(contents, language))
  root.render(
    <main className="error-page stack" role="alert">
      <h1>This browser cannot run {language?.name}</h1>
      <p>Open this page in {language?.needs?.browsers}, or in a later version of one of them.</p>
    </main>,
  )
}
