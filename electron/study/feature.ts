import { app } from 'electron'
import {
  deleteParticipant,
  exportData,
  getResults,
  importData,
  listSingleTrials,
  openStudyWindow,
  storeSingleTrial,
  windowBlurred,
} from '../../renderer/bridge/study-channels'
import { trialsInOrder, warningsOf } from '../../renderer/domain/study/lines'
import { commandItem, type Feature } from '../feature'
import { handle, send } from '../ipc'
import { sceneRequestOf } from '../scene/scene-windows'
import { exportStudy } from './exports'
import { chooseAndImport, confirmAndDelete, resultsOf } from './results'
import { handleSetUp } from './set-up'
import { readSingles, storeSingle } from './single-trials'
import { handleSittings } from './sittings'
import { offerResumeAfterCrash, showStudyWindow } from './study-window'

const MOST_LISTED = 200

export default {
  register() {
    handle(storeSingleTrial, ({ observation, seed }) => storeSingle(observation, seed))
    handle(listSingleTrials, async () => {
      const data = await readSingles()
      const trials = trialsInOrder(data.entries)
      return {
        count: trials.length,
        latest: trials.slice(-MOST_LISTED).toReversed(),
        problems: warningsOf(data),
      }
    })
    handle(openStudyWindow, () => void showStudyWindow())
    handleSetUp()
    handleSittings()
    handle(getResults, resultsOf)
    handle(importData, (_payload, window) => chooseAndImport(window))
    handle(exportData, exportStudy)
    handle(deleteParticipant, confirmAndDelete)
    app.on('browser-window-blur', (_event, window) => send(window, windowBlurred, undefined))
    offerResumeAfterCrash()
  },
  menu(window) {
    const Window = [{ label: 'Midpoint Study', click: () => void showStudyWindow() }]
    if (sceneRequestOf(window)?.launch.simulation !== 'midpoint') return { Window }
    return {
      File: [commandItem(window, 'Export Trials as CSV…', 'export-trials')],
      View: [commandItem(window, 'Results', 'toggle:results')],
      Window,
    }
  },
} satisfies Feature
