import type { RequestName } from '.'
import type { Gateway } from './gateway'
import type { Host, HostWindow, WindowRoute } from './host'
import type { MenuCommand } from './notices'
import { freshRun, routeFor } from './routes'
import { findSimulation, simulations } from '../simulations'

export interface MenuItem {
  readonly label: string
  readonly accelerator?: string
  readonly click: () => void
  /** A web page leaves it out. */
  readonly needsDesktop?: boolean
}

/** Each menu's groups, which lines set apart. */
export type MenuItems = Record<'File' | 'Run' | 'View' | 'Window' | 'Help', MenuItem[][]>

function pageRequestFor(route?: WindowRoute): RequestName {
  if (route?.page === 'program') return 'programPage:saveProgram'
  return route?.page === 'assignment' ? 'programPage:saveAssignment' : 'page:save'
}

/** What the menus hold besides the system's own items, while this window has the focus, or none. */
export function menuItemsFor(host: Host, gateway: Gateway, window?: HostWindow): MenuItems {
  const route = window?.route
  const simulation =
    route?.page === 'simulation' ? findSimulation(route.launch.simulation) : undefined
  const only = (applies: unknown, ...items: MenuItem[]): MenuItem[] => (applies ? items : [])
  const plays = simulation ?? route?.page === 'program'
  const hasResults = simulation?.id === 'midpoint'

  /** An item that the page acts on. */
  function command(label: string, name: MenuCommand, accelerator?: string): MenuItem {
    return { label, accelerator, click: () => window?.send('menuCommand', name) }
  }

  /** An item that a service acts on. */
  function request(label: string, name: RequestName, accelerator?: string): MenuItem {
    async function ask(): Promise<void> {
      // A dialog or an error needs a window to show in.
      const target = window ?? host.open({ page: 'launcher' })
      const answer = await gateway(target, name)
      if (!answer.ok) target.send('toast', { kind: 'error', text: answer.message })
    }
    return { label, accelerator, click: () => void ask(), needsDesktop: !gateway.offers(name) }
  }

  function opener(
    label: string,
    page: 'programs' | 'study' | 'trials',
    accelerator?: string,
  ): MenuItem {
    return {
      label,
      accelerator,
      click: () => void host.open({ page }),
      needsDesktop: !gateway.offers(`${page}:open`),
    }
  }

  return {
    File: [
      only(hasResults, command('Export Trials as CSV…', 'export-trials')),
      [
        request('Open Run…', 'runs:choose', 'CmdOrCtrl+O'),
        request('Open Study…', 'study:openStudyFile'),
        ...only(
          simulation,
          command('Save Run…', 'save-run', 'CmdOrCtrl+S'),
          command('Save Set-up…', 'save-setup'),
          command('Export Ticks as CSV…', 'export-trace'),
        ),
        ...only(
          route?.page === 'program',
          command('Save', 'save-code', 'CmdOrCtrl+S'),
          command('Save a Copy…', 'save-copy'),
          command('Save Run…', 'save-run', 'CmdOrCtrl+Shift+S'),
        ),
        ...only(
          plays,
          command('Export Scene as PNG…', 'export-png'),
          command('Export Run as GIF…', 'export-gif'),
        ),
      ],
      [
        simulation
          ? command('Save as Web Page…', 'save-page')
          : request('Save as Web Page…', pageRequestFor(route)),
      ],
      [
        request('Open Program or Zip…', 'programs:chooseFiles', 'CmdOrCtrl+Shift+O'),
        request('Open Folder of Submissions…', 'programs:chooseFolder'),
        ...only(route?.page === 'program', command('Make an Assignment…', 'make-assignment')),
      ],
    ],
    Run: [
      // Plain keys are the page's: as accelerators they would be taken from text fields.
      only(
        plays,
        command('Play or Pause  ( K )', 'play-pause'),
        command('Step Forward  ( . )', 'step-forward'),
        command('Step Back  ( , )', 'step-back'),
        command('Faster  ( ] )', 'faster'),
        command('Slower  ( [ )', 'slower'),
        command('Restart', 'restart', 'CmdOrCtrl+R'),
        command('Restart with a New Seed', 'new-seed', 'CmdOrCtrl+Shift+R'),
      ),
      only(
        route?.page === 'program',
        command('Next Line  ( F7 )', 'next-line'),
        command('Previous Line  ( Shift+F7 )', 'previous-line'),
        command('Step Over a Call  ( F8 )', 'step-over'),
        command('Step Out of a Call  ( F6 )', 'step-out'),
        command('Back to a Breakpoint  ( Shift+F5 )', 'back-to-breakpoint'),
      ),
      only(
        simulation,
        command('Take Over the Replay', 'take-over'),
        command('Undo a Change to the Run', 'undo'),
        command('Redo a Change to the Run', 'redo'),
      ),
    ],
    View: [
      only(window, request('Mute or Unmute', 'sound:toggleMuted', 'CmdOrCtrl+Shift+M')),
      only(
        simulation && 'spriteSlots' in simulation,
        command('Pictures', 'toggle:sprites', 'CmdOrCtrl+I'),
      ),
      only(hasResults, command('Results', 'toggle:results')),
      only(simulation, command('Explain', 'toggle:explain', 'CmdOrCtrl+E')),
      only(simulation, command('Workbench', 'toggle:workbench', 'CmdOrCtrl+B')),
    ],
    Window: [
      simulations.map(({ id, title }, index) => ({
        label: title,
        accelerator: `CmdOrCtrl+${index + 1}`,
        click: () => void host.open(routeFor(freshRun(id))),
      })),
      [opener('Your Programs', 'programs'), opener('Midpoint Study', 'study')],
      // Only a simulation's page knows its present parameters, which the trials should start from.
      [
        simulation
          ? command('Trials', 'trials', 'CmdOrCtrl+T')
          : opener('Trials', 'trials', 'CmdOrCtrl+T'),
      ],
    ],
    Help: [only(simulation, command('How to Play', 'toggle:help', 'F1'))],
  }
}
