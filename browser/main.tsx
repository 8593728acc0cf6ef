import '@fontsource-variable/fredoka'
import '../renderer/ui/base.css'
import { createRoot } from 'react-dom/client'
import { v4 } from 'uuid'
import icon from '../assets/icons/icon.svg'
import { createGateway } from '../renderer/services/gateway'
import { DROP_SERVICES } from '../renderer/programs/services/list'
import { SHARED_SERVICES, type Bridge } from '../renderer/services'
import { SINGLE_TRIAL_SERVICES } from '../renderer/study/services/list'
import { TRIALS_SERVICES } from '../renderer/trials/services/list'
import { Shell } from '../renderer/ui/Shell'
import { BrowserHost } from './BrowserHost'
import { Frame } from './Frame'
import { isFramed, session } from './session'

const SERVICES = {
  ...SHARED_SERVICES,
  ...TRIALS_SERVICES,
  ...SINGLE_TRIAL_SERVICES,
  ...DROP_SERVICES,
}
const DESKTOP_ONLY =
  'This page runs only the simulations. The desktop app opens studies and programs, and makes a web page for each.'

// A site without HTTPS is not given this.
if (!isSecureContext) Object.assign(crypto, { randomUUID: () => v4({}) })

async function start(): Promise<void> {
  const host = new BrowserHost()
  const gateway = createGateway(SERVICES, host, { ok: false, message: DESKTOP_ONLY })
  const tickworld: Bridge = {
    request: (name, payload) => gateway(host.window, name, payload),
    onNotice: (listener) => host.window.listen(listener),
    webPage: { isHosted: location.protocol.startsWith('http'), isFramed, session },
  }
  Object.assign(window, { tickworld })
  document.querySelector('link[rel=icon]')?.setAttribute('href', icon)
  // A canvas does not redraw when its font arrives late.
  await Promise.all([host.router.showCurrent(), document.fonts.load('1em "Fredoka Variable"')])
  createRoot(document.getElementById('root') ?? document.body).render(
    <Shell>
      <Frame host={host} gateway={gateway} />
    </Shell>,
  )
}

void start()
