import type { BrowserWindow } from 'electron'
import {
  openTrial,
  openTrials,
  saveFindings,
  trialsSubject,
} from '../../renderer/bridge/trials-channels'
import { playTrial } from '../../renderer/domain/batch/trial'
import { findSimulation } from '../../renderer/simulations'
import { trialSetupOf, settingsOf } from '../../renderer/domain/batch/settings'
import { saveAs } from '../dialogs'
import { commandItem, type Feature, type MenuItems } from '../feature'
import { handle, send } from '../ipc'
import { openScene, sceneRequestOf } from '../scene/scene-windows'
import { singleWindow } from '../windows'
import { registerRowExport } from './row-export'

const showTrials = singleWindow({
  page: 'trials',
  title: 'Trials – Tickworld',
  size: { width: 1240, height: 700 },
})

function menu(window: BrowserWindow): MenuItems {
  const [label, accelerator] = ['Trials', 'CmdOrCtrl+T']
  // Only a scene's page knows its present parameters, which the trials should start from.
  if (sceneRequestOf(window)) return { Window: [commandItem(window, label, 'trials', accelerator)] }
  return { Window: [{ label, accelerator, click: () => showTrials() }] }
}

export default {
  register() {
    handle(openTrials, (subject) => {
      if (!subject) return void showTrials()
      const { id, params } = findSimulation(subject.simulation)
      const checked = params.parse(subject.params)
      send(showTrials(), trialsSubject, { simulation: id, params: checked })
    })
    handle(openTrial, ({ settings, seed, ...trial }) => {
      const simulation = findSimulation(trial.simulation)
      const setup = trialSetupOf(simulation, settingsOf(simulation).parse(settings))
      const { script } = playTrial(setup, seed)
      openScene({ launch: { simulation: simulation.id, script, once: false, inspect: true } })
    })
    handle(saveFindings, ({ name, kind, bytes }, window) => {
      const title = kind === 'csv' ? 'Export the summary' : 'Export the plot'
      return saveAs(window, { title, name: `${name}.${kind}` }, bytes)
    })
    registerRowExport()
  },
  menu,
} satisfies Feature
