import * as z from 'zod'
import { handler, routeIn } from './handler'
import type { Host } from './host'
import { freshRun, routeFor } from './routes'

const pixels = z.int().min(0).max(2000)

export default function handlers(host: Host) {
  return {
    open: handler(z.string(), (id) => void host.open(routeFor(freshRun(id)))),
    getLaunch: handler(z.void(), (_nothing, window) => routeIn(window, 'simulation').launch),
    /** Grows the window beyond the scene, for panels. All zeros shrinks it back. */
    setExtraSpace: handler(
      z.object({ right: pixels, below: pixels, minHeight: pixels }),
      (space, window) => window.setExtraSpace(space),
    ),
    printResult: handler(z.string().max(200), (line) => host.print(line)),
    endProgram: handler(z.void(), (_nothing, window) => {
      if (routeIn(window, 'simulation').launch.once) window.close()
    }),
  }
}
