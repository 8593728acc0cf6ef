import type { ViewModule } from '../stage/view'
import balloon from './balloon/view/card.svg'
import chase from './chase/view/card.svg'
import midpoint from './midpoint/view/card.svg'
import race from './race/view/card.svg'
import sheep from './sheep/view/card.svg'

interface Looks {
  /** Its picture in the launcher. */
  readonly card: string
  readonly load: () => Promise<ViewModule>
}

/** Apart from the rules, which the command line loads without them. */
const VIEWS: Readonly<Record<string, Looks>> = {
  race: { card: race, load: () => import('./race/view/View') },
  balloon: { card: balloon, load: () => import('./balloon/view/View') },
  sheep: { card: sheep, load: () => import('./sheep/view/View') },
  midpoint: { card: midpoint, load: () => import('./midpoint/view/View') },
  chase: { card: chase, load: () => import('./chase/view/View') },
}

export function looksOf(id: string): Looks {
  const found = VIEWS[id]
  if (!found) throw new Error(`The simulation ${id} is missing from simulations/views.ts.`)
  return found
}
