import { basename } from 'node:path'
import { writeFileSync } from 'atomically'
import type { BrowserWindow } from 'electron'
import {
  chooseRun,
  openDroppedRun,
  recordRun,
  savePicture,
  saveRun,
  saveTrace,
} from '../../renderer/bridge/run-channels'
import { RUN_EXTENSION, writeRunFile, type SavedRun } from '../../renderer/domain/engine/run-file'
import { traceRows } from '../../renderer/domain/engine/trace'
import { chooseFiles, saveAs } from '../dialogs'
import { attempt, commandItem, type Feature, type MenuItems } from '../feature'
import { causeOf } from '../file-errors'
import { handle } from '../ipc'
import { openScene, relaunchWith, requireScene, sceneRequestOf } from '../scene/scene-windows'
import { textOf } from '../text'
import { launchFor, loadRun, parseRun } from './run-files'
import { csvOfRows } from './trace-csv'

function nameOf({ simulation, script }: SavedRun): string {
  return `${simulation.id}-${script.seed}`
}

async function chooseAndOpen(window: BrowserWindow): Promise<void> {
  const filter = { name: 'Tickworld runs', extensions: [RUN_EXTENSION.slice(1)] }
  const [path] = await chooseFiles(window, { title: 'Open a run', filter })
  if (path) openScene({ launch: launchFor(await loadRun(path)) })
}

function exportTrace(text: string, window: BrowserWindow): Promise<string | undefined> {
  const run = parseRun('The run', text)
  const options = { title: 'Export the ticks', name: `${nameOf(run)}.csv` }
  return saveAs(
    window,
    options,
    csvOfRows(() => traceRows(run)),
  )
}

/** Synchronous, since the last call comes as the window closes and the app quits. */
function record(text: string, window: BrowserWindow): void {
  const { record: path, launch } = requireScene(window)
  if (path === undefined) return
  const run = parseRun('The run', text)
  // After a crash, a fresh run would be recorded over this one.
  relaunchWith(window, { ...launch, script: run.script, inspect: !launch.once })
  try {
    writeFileSync(path, writeRunFile(run))
  } catch (error) {
    throw new Error(`The run could not be recorded in ${basename(path)}: ${causeOf(error)}.`)
  }
}

function menu(window: BrowserWindow): MenuItems {
  const open = {
    label: 'Open Run…',
    accelerator: 'CmdOrCtrl+O',
    click: () => attempt(window, () => chooseAndOpen(window)),
  }
  if (!sceneRequestOf(window)) return { File: [open] }
  return {
    File: [
      open,
      commandItem(window, 'Save Run…', 'save-run', 'CmdOrCtrl+S'),
      commandItem(window, 'Save Set-up…', 'save-setup'),
      commandItem(window, 'Export Ticks as CSV…', 'export-trace'),
      commandItem(window, 'Export Scene as PNG…', 'export-png'),
      commandItem(window, 'Export Run as GIF…', 'export-gif'),
    ],
    // Plain keys are the page's: as accelerators they would be taken from text fields.
    Run: [
      commandItem(window, 'Play or Pause  ( K )', 'play-pause'),
      commandItem(window, 'Step Forward  ( . )', 'step-forward'),
      commandItem(window, 'Step Back  ( , )', 'step-back'),
      commandItem(window, 'Faster  ( ] )', 'faster'),
      commandItem(window, 'Slower  ( [ )', 'slower'),
      commandItem(window, 'Restart', 'restart', 'CmdOrCtrl+R'),
      commandItem(window, 'Restart with a New Seed', 'new-seed', 'CmdOrCtrl+Shift+R'),
    ],
    View: [commandItem(window, 'Workbench', 'toggle:workbench', 'CmdOrCtrl+B')],
  }
}

export default {
  register() {
    handle(chooseRun, (_payload, window) => chooseAndOpen(window))
    handle(
      openDroppedRun,
      ({ name, bytes }) => void openScene({ launch: launchFor(parseRun(name, textOf(bytes))) }),
    )
    handle(saveRun, (text, window) => {
      const run = parseRun('The run', text)
      return saveAs(
        window,
        { title: 'Save the run', name: nameOf(run) + RUN_EXTENSION },
        writeRunFile(run),
      )
    })
    handle(saveTrace, exportTrace)
    handle(savePicture, ({ kind, bytes }, window) => {
      const name = `${requireScene(window).launch.simulation}.${kind}`
      return saveAs(window, { title: 'Export the picture', name }, bytes)
    })
    handle(recordRun, record)
  },
  menu,
} satisfies Feature
