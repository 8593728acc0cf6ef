import type { ViewModule } from '../stage/view'
import balloon from './balloon/view/card.svg'
import chase from './chase/view/card.svg'
import midpoint from './midpoint/view/card.svg'
import race from './race/view/card.svg'
import sheep from './sheep/view/card.svg'

interface ViewEntry {
  /** Its picture in the launcher. */
  readonly card: string
  readonly load: () => Promise<ViewModule>
}

/** The views are listed apart from the rules, so that the command line does not load them. */
const VIEWS: Readonly<Record<string, ViewEntry>> = {
  race: { card: race, load: () => import('./race/view/View') },
  balloon: { card: balloon, load: () => import('./balloon/view/View') },
  sheep: { card: sheep, load: () => import('./sheep/view/View') },
  midpoint: { card: midpoint, load: () => import('./midpoint/view/View') },
  chase: { card: chase, load: () => import('./chase/view/View') },
}

export function viewOf(id: string): ViewEntry {
  const found = VIEWS[id]
  if (!found) throw new Error(`The simulation ${id} is missing from simulations/views.ts.`)
  return found
}
