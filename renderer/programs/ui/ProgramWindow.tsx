import { useEffect, useState, type ReactNode } from 'react'
import { newSeed } from '../../domain/engine/random'
import { call } from '../../host/requests'
import { usePlainKeys } from '../../stage/useKeys'
import { usePlayback } from '../../stage/usePlayback'
import { useTick } from '../../stage/useTick'
import { PLAY_CONTROLS, SHORTCUTS } from '../../workbench/controls'
import { GifDialog } from '../../workbench/GifDialog'
import { Tabs } from '../../ui/Tabs'
import { attempt } from '../../ui/toasts'
import { commitTypingOrRefocus } from '../../ui/typing'
import { useAsyncValue } from '../../ui/useAsyncValue'
import { useCommands, useNotice } from '../../ui/useCommands'
import { Check, useVerdicts } from './Check'
import { Code } from './Code'
import { Console } from './Console'
import { saveRun } from './editor/sending'
import { recordGif, saveGif, savePng } from './exports'
import { OwnTests } from './OwnTests'
import type { ProgramLaunch, ProgramProps } from './props'
import { ProgramScene } from './scene/ProgramScene'
import { sizeOf } from '../core/window-layout'
import { RunTab } from './RunTab'
import { StartBox } from './StartBox'
import { State } from './State'
import { useStepCommands } from './step/step-commands'
import { Transport } from './Transport'
import '../../workbench/workbench.css'
import './program.css'

const TABS = ['State', 'Tests', 'Check', 'Run'] as const
/** The space around the scene, as program.css lays it out. */
const AROUND = { width: 494, height: 300 }
const LEAST = { width: 1054, height: 660 }

/** The window follows the size that the program asks for. */
function useProgramsSize({ playback }: ProgramProps): void {
  const width = usePlayback(playback, () => sizeOf(playback.now.windows).width)
  const height = usePlayback(playback, () => sizeOf(playback.now.windows).height)
  const [largest, setLargest] = useState({ width: 0, height: 0 })
  // It never shrinks, or a rewind would pull the controls from under the pointer.
  if (width > largest.width || height > largest.height)
    setLargest({ width: Math.max(width, largest.width), height: Math.max(height, largest.height) })
  useEffect(() => {
    const size = {
      width: Math.max(largest.width + AROUND.width, LEAST.width),
      height: Math.max(largest.height + AROUND.height, LEAST.height),
    }
    if (largest.width > 0) attempt(() => call('program:resize', size))
  }, [largest])
}

export function ProgramWindow({
  playback,
  launch: firstLaunch,
}: ProgramProps & { launch: ProgramLaunch }): ReactNode {
  const [chosenTab, setTab] = useState<(typeof TABS)[number]>(
    firstLaunch.tab ?? (firstLaunch.verdict ? 'Check' : 'State'),
  )
  const [saves, setSaves] = useState(0)
  // A program can grow into an assignment while it is open.
  const launch = useAsyncValue(() => call('program:getLaunch'), saves) ?? firstLaunch
  const tests = usePlayback(playback, () => playback.buffer.last.tests)
  const has = { State: true, Tests: tests.length > 0, Check: launch.assignment, Run: true }
  const tab = has[chosenTab] ? chosenTab : 'State'
  const [isExportingGif, setExportingGif] = useState(false)
  const verdicts = useVerdicts(launch.assignment?.checks ?? {}, saves, tab === 'Check')

  useTick(playback)
  useStepCommands(playback)
  useProgramsSize({ playback })
  useNotice('programSaved', () => {
    setExportingGif(false)
    setSaves(saves + 1)
    playback.replay()
  })
  usePlainKeys((key) => {
    const name = SHORTCUTS.get(key)
    if (name && commitTypingOrRefocus()) PLAY_CONTROLS[name](playback)
  })
  const commands = {
    ...Object.fromEntries(
      Object.entries(PLAY_CONTROLS).map(([name, act]) => [name, () => act(playback)]),
    ),
    restart: () => playback.restart(playback.script.seed),
    'new-seed': () => playback.restart(newSeed()),
    'save-run': () => saveRun(playback),
    'make-assignment': () => {
      const { script, length, now } = playback
      if (now.number < 0) throw new Error('Wait until the program has started.')
      playback.setPlaying(Boolean(now.waitingFor) && playback.playing)
      return call('program:makeAssignment', {
        script: { ...script, probe: undefined },
        frame: length,
      })
    },
    'export-png': savePng,
    'export-gif': () => setExportingGif(true),
  }
  useCommands(isExportingGif ? {} : commands)

  return (
    <main className="program-window">
      <h1 className="visually-hidden">{launch.main}</h1>
      <div className="program-column">
        <ProgramScene playback={playback} />
        <Transport playback={playback} onRestart={commands.restart} />
        <Console playback={playback} main={launch.main} />
      </div>
      <div className="program-panel">
        <Code playback={playback} />
        <StartBox playback={playback} />
        <Tabs
          label="Workbench"
          names={TABS.filter((name) => has[name])}
          current={tab}
          onChange={setTab}
        >
          {tab === 'State' && <State playback={playback} main={launch.main} />}
          {tab === 'Tests' && <OwnTests playback={playback} tests={tests} main={launch.main} />}
          {tab === 'Check' && <Check playback={playback} launch={launch} verdicts={verdicts} />}
          {tab === 'Run' && <RunTab playback={playback} commands={commands} />}
        </Tabs>
      </div>
      {isExportingGif && (
        <GifDialog
          film={(signal, onProgress) => recordGif(playback, signal, onProgress)}
          save={saveGif}
          onClose={() => setExportingGif(false)}
        />
      )}
    </main>
  )
}
