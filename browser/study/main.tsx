import './no-eval'
import '@fontsource-variable/fredoka'
import '../../renderer/ui/base.css'
import { createRoot } from 'react-dom/client'
import { v4 } from 'uuid'
import type { Bridge } from '../../renderer/services'
import { createGateway } from '../../renderer/services/gateway'
import { readStudyFile } from '../../renderer/study/core/study-file'
import { STUDY_PAGE_SERVICES } from '../../renderer/study/services/page-list'
import { designOf } from '../../renderer/study/services/live-session'
import type { StudyPageContents } from '../../renderer/study/services/study-page'
import { AtHome } from '../../renderer/study/ui/home/AtHome'
import { Shell } from '../../renderer/ui/Shell'
import { StudyPageHost } from './StudyPageHost'

// A site without HTTPS is not given this.
if (!isSecureContext) Object.assign(crypto, { randomUUID: () => v4({}) })

async function start(): Promise<void> {
  const text = document.getElementById('contents')?.textContent ?? ''
  const study = readStudyFile((JSON.parse(text) as StudyPageContents).study)
  const host = new StudyPageHost(await designOf(study))
  const refusal = { ok: false, message: 'This page runs one study, and opens no files.' } as const
  const gateway = createGateway(STUDY_PAGE_SERVICES, host, refusal)
  const tickworld: Bridge = {
    request: (name, payload) => gateway(host.window, name, payload),
    onNotice: (listener) => host.window.listen(listener),
    webPage: {
      isHosted: location.protocol.startsWith('http'),
      isFramed: window.parent !== window,
      session: { keep() {}, restore() {} },
    },
  }
  Object.assign(window, { tickworld })
  document.title = study.name
  // Another link to the open page may differ only after the #, which loads nothing by itself.
  addEventListener('hashchange', () => location.reload())
  createRoot(document.getElementById('root') ?? document.body).render(
    <Shell>
      <AtHome
        study={study}
        link={`${location.search.slice(1)}&${location.hash.slice(1)}`}
        isInMemory={host.isInMemory}
      />
    </Shell>,
  )
}

void start()
