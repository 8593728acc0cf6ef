import './jitless'
import '@fontsource-variable/fredoka'
import './ui/base.css'
// Each file costs a round trip to the main process, so what a scene needs comes in the first.
import './windows/simulation/addons'
import './windows/simulation/SimulationWindow'
import './simulations'
import type { ComponentType } from 'react'
import { createRoot } from 'react-dom/client'
import { Shell } from './ui/Shell'

// Each folder with a page.tsx is a kind of window.
const pages = import.meta.glob<{ default: ComponentType }>('./windows/*/page.tsx')

async function show(): Promise<void> {
  const name = new URLSearchParams(location.search).get('page')
  const load = pages[`./windows/${name}/page.tsx`]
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
