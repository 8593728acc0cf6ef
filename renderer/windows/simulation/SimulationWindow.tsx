import { X } from 'lucide-react'
import { Suspense, useEffect, type ReactNode } from 'react'
import type { Playback } from '../../domain/engine/playback'
import { call } from '../../host/requests'
import type { Addon } from '../../stage/addon'
import { focusScene, Scene } from '../../stage/Scene'
import { usePlayback } from '../../stage/usePlayback'
import type { View } from '../../stage/view'
import { attempt } from '../../ui/toasts'
import { useCommands } from '../../ui/useCommands'
import { Corner } from './Corner'
import { REPLAY_BAR_HEIGHT, ReplayBar } from './ReplayBar'
import { useOpenAddons } from './useOpenAddons'
import './simulation-window.css'

const PANEL = { width: 390, heightBeside: 560, heightBelow: 360 }

/** A length that grows with the type, as it does in full screen. */
const grown = (pixels: number): string => `${pixels / 15}rem`

interface SimulationWindowProps {
  playback: Playback
  View: View
  addons: readonly Addon[]
}

/** The scene, its corner buttons, and whatever they have opened around it. */
export function SimulationWindow({ playback, View, addons }: SimulationWindowProps): ReactNode {
  const { open, front, toggle } = useOpenAddons(() =>
    addons.filter(({ id, opensForFingers }) =>
      id === 'workbench'
        ? playback.inspected
        : opensForFingers && matchMedia('(pointer: coarse)').matches,
    ),
  )
  const isReplay = usePlayback(playback, () => playback.replayOf !== undefined)
  const { width, height } = playback.simulation.size(playback.run.params)
  const isStrip = width > 4 * height
  const measuring = usePlayback(playback, () =>
    playback.simulation.isMeasuring?.(playback.run.world),
  )
  const inspected = usePlayback(playback, () => playback.inspected)

  // The focus is lost with a panel, a dock or a bar that had it.
  useEffect(() => {
    if (document.activeElement === document.body) focusScene()
  }, [open, isReplay])
  useCommands(
    Object.fromEntries(addons.map((addon) => [`toggle:${addon.id}`, () => toggle(addon)])),
  )

  const docks = open.reduce(
    (sum, { dock }) => sum + (dock?.height ?? 0),
    isReplay ? REPLAY_BAR_HEIGHT : 0,
  )
  const right = front && !isStrip ? PANEL.width : 0
  const sceneBelow = open.reduce((sum, addon) => sum + (addon.sceneBelow ?? 0), 0)
  const below = sceneBelow + docks + (front && isStrip ? PANEL.heightBelow : 0)
  useEffect(() => {
    attempt(() =>
      call('simulation:makeRoom', { right, below, minHeight: right && PANEL.heightBeside }),
    )
  }, [right, below])

  const residents = addons.map(
    (addon) =>
      addon.Resident && (
        <addon.Resident
          key={addon.id}
          playback={playback}
          isOpen={open.includes(addon)}
          open={() => open.includes(addon) || toggle(addon)}
        />
      ),
  )

  return (
    <main
      className="simulation-window"
      data-strip={isStrip}
      data-measuring={measuring}
      data-inspected={inspected}
    >
      <h1 className="visually-hidden">{playback.simulation.title}</h1>
      <div className="scene-column">
        <Scene playback={playback} View={View} overlay={residents} below={sceneBelow}>
          {open.map(({ id, InScene }) => InScene && <InScene key={id} playback={playback} />)}
        </Scene>
        <Corner {...{ playback, addons, open, toggle }} />
        {isReplay && (
          <div className="dock" style={{ height: grown(REPLAY_BAR_HEIGHT) }}>
            <ReplayBar playback={playback} />
          </div>
        )}
        {addons
          .filter((addon) => open.includes(addon))
          .toReversed()
          .map(
            ({ id, dock }) =>
              dock && (
                <div
                  key={id}
                  className="dock"
                  data-addon={id}
                  style={{ height: grown(dock.height) }}
                >
                  <Suspense>
                    <dock.Dock playback={playback} />
                  </Suspense>
                </div>
              ),
          )}
      </div>
      {front?.Panel && (
        <section
          className="panel"
          aria-labelledby="panel-title"
          style={{ flexBasis: grown(isStrip ? PANEL.heightBelow : PANEL.width) }}
        >
          <header className="row">
            <h2 id="panel-title">{front.button?.label}</h2>
            <button
              className="quiet"
              aria-label="Close the panel"
              data-despite-typing
              onClick={() => toggle(front)}
            >
              <X />
            </button>
          </header>
          <Suspense>
            <front.Panel playback={playback} />
          </Suspense>
        </section>
      )}
    </main>
  )
}
