import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react'
import type { Playback } from '../../domain/engine/playback'
import { call } from '../../host/requests'
import { TOOLBAR_HEIGHT } from '../../services/host'
import type { Addon } from '../../stage/addon'
import { focusScene, Scene } from '../../stage/Scene'
import { usePlayback } from '../../stage/usePlayback'
import type { View } from '../../stage/view'
import { PageMessages } from '../../ui/Messages'
import { attempt } from '../../ui/toasts'
import { useCommands } from '../../ui/useCommands'
import { useElementSize } from '../../ui/useElementSize'
import { Docks, heightOfDocks } from './Docks'
import { fitsBeside, inRem, PANEL } from './layout'
import { Panel } from './Panel'
import { Toolbar } from './Toolbar'
import { useOpenAddons } from './useOpenAddons'
import './simulation-window.css'

interface SimulationWindowProps {
  playback: Playback
  View: View
  addons: readonly Addon[]
}

/** The scene, its toolbar, and whatever that has opened around it. */
export function SimulationWindow({ playback, View, addons }: SimulationWindowProps): ReactNode {
  const { open, front, toggle } = useOpenAddons(() =>
    addons.filter(({ id, opensOnTouch }) =>
      id === 'workbench'
        ? playback.inspected
        : opensOnTouch && matchMedia('(pointer: coarse)').matches,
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

  const docks = heightOfDocks(open, isReplay)
  const sceneBelow = open.reduce((sum, addon) => sum + (addon.sceneBelow ?? 0), 0)
  const [messagesHeight, setMessagesHeight] = useState(0)
  const right = front && !isStrip ? PANEL.width : 0
  // While a panel is open, messages take their room from it.
  const below = sceneBelow + docks + (front ? (isStrip ? PANEL.heightBelow : 0) : messagesHeight)
  useEffect(() => {
    attempt(() =>
      call('simulation:setExtraSpace', { right, below, minHeight: right && PANEL.heightBeside }),
    )
  }, [right, below])

  const main = useRef<HTMLElement>(null)
  const windowSize = useElementSize(main)
  const aspect = width / (height + sceneBelow)
  const isBeside = !isStrip && fitsBeside(aspect, windowSize?.width ?? innerWidth, innerHeight)
  const sizes: CSSProperties & Record<`--${string}`, string | number> = {
    '--aspect': aspect,
    '--toolbar-height': inRem(TOOLBAR_HEIGHT),
    '--docks-height': inRem(docks),
    '--messages-height': `${messagesHeight}px`,
    '--panel-width': inRem(PANEL.width),
    '--panel-height': inRem(PANEL.heightBelow),
  }

  const overlays = addons.map(
    (addon) =>
      addon.Overlay && (
        <addon.Overlay
          key={addon.id}
          playback={playback}
          isOpen={open.includes(addon)}
          open={() => open.includes(addon) || toggle(addon)}
        />
      ),
  )

  return (
    <main
      ref={main}
      className="simulation-window"
      style={sizes}
      data-panel={front && (isBeside ? 'beside' : 'below')}
      data-measuring={measuring}
      data-inspected={inspected}
    >
      <h1 className="visually-hidden">{playback.simulation.title}</h1>
      <Scene playback={playback} View={View} overlay={overlays} below={sceneBelow}>
        {open.map(({ id, InScene }) => InScene && <InScene key={id} playback={playback} />)}
      </Scene>
      <Toolbar {...{ playback, addons, open, toggle }} />
      <div className="docks-and-panel">
        <Docks
          playback={playback}
          addons={addons.filter((addon) => open.includes(addon))}
          isReplay={isReplay}
        />
        {front && <Panel playback={playback} addon={front} onClose={() => toggle(front)} />}
      </div>
      <PageMessages isFrozen={measuring} onResize={setMessagesHeight} />
    </main>
  )
}
