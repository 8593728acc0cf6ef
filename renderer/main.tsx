import '@fontsource-variable/fredoka'
import './ui/base.css'
import type { ComponentType } from 'react'
import { createRoot } from 'react-dom/client'
import type { WindowRoute } from './services/host'
import { Shell } from './ui/Shell'
import { loadSimulationPage } from './windows/simulation/page'

const PAGES: Record<WindowRoute['page'], () => Promise<{ default: ComponentType }>> = {
  launcher: () => import('./windows/launcher/page'),
  // Each file costs a round trip to the host, so what a scene needs comes in the first.
  simulation: loadSimulationPage,
  trials: () => import('./trials/ui/page'),
  study: () => import('./study/ui/page').then((page) => page.loadStudyPage()),
  programs: () => import('./programs/ui/start-page'),
  program: async () => (await import('./programs/ui/page')).loadProgramPage(),
  assignment: async () => (await import('./programs/ui/making/page')).loadAssignmentPage(),
  class: async () => (await import('./programs/ui/class-page')).loadClassPage(),
}

async function show(): Promise<void> {
  const name = new URLSearchParams(location.search).get('page') ?? ''
  const load = new Map(Object.entries(PAGES)).get(name)
  const root = document.getElementById('root')
  if (!load || !root) throw new Error(`There is no page named ${name}.`)
  // A canvas does not redraw when its font arrives late.
  const [{ default: Page }] = await Promise.all([
    load(),
    document.fonts.load('1em "Fredoka Variable"'),
  ])
  createRoot(root).render(
    <Shell>
      <Page />
    </Shell>,
  )
}

void show()
