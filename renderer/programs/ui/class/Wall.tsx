import { Pause, Play } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import { Store, useStore } from '../../../ui/store'
import { attempt } from '../../../ui/toasts'
import { stepMsOf } from '../../core/marking/wall-samples'
import type { Scenario } from '../../core/scenario'
import { Badges, GroupTitle, startsGroup, Total, type ClassViewProps } from './ClassTable'
import { THUMBNAIL, type ThumbnailStrip } from './thumbnails'
import type { ScoredRow } from './useClass'
import type { WallStrips } from './useWallStrips'
import './wall.css'

/** It is outside React, so that scrubbing draws the pictures in view and renders nothing else. */
const shownStep = new Store(0)

const stepOf = ({ steps }: ThumbnailStrip): ThumbnailStrip['steps'][number] | undefined =>
  steps[shownStep.get()] ?? steps.at(-1)

/** Keeps a canvas at the timeline's step. Returns the function that frees the decoded pictures. */
function follow(canvas: HTMLCanvasElement, strip: ThumbnailStrip): () => void {
  const { width, height } = THUMBNAIL
  const following = createImageBitmap(strip.image).then((bitmap) => {
    let drawn: number | undefined
    function draw(): void {
      const { picture = 0 } = stepOf(strip) ?? {}
      if (picture === drawn) return
      drawn = picture
      canvas
        .getContext('2d', { alpha: false })
        ?.drawImage(bitmap, 0, height * picture, width, height, 0, 0, width, height)
    }
    draw()
    return { bitmap, stop: shownStep.subscribe(draw) }
  })
  return () =>
    attempt(async () => {
      const { bitmap, stop } = await following
      stop()
      bitmap.close()
    })
}

/** Only a picture that is in view is decoded. */
function Thumbnail({ strip }: { strip: ThumbnailStrip }): ReactNode {
  const element = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const canvas = element.current
    if (!canvas) return undefined
    let stop: (() => void) | undefined
    const observer = new IntersectionObserver((changes) => {
      stop?.()
      stop = changes.at(-1)?.isIntersecting ? follow(canvas, strip) : undefined
    })
    observer.observe(canvas)
    return () => {
      observer.disconnect()
      stop?.()
    }
  }, [strip])
  return <canvas ref={element} {...THUMBNAIL} />
}

interface TileProps extends Pick<ClassViewProps, 'onSelect'> {
  row: ScoredRow
  strip: ThumbnailStrip | undefined
  isCurrent: boolean
}

function Tile({ row, strip, isCurrent, onSelect }: TileProps): ReactNode {
  const { key, student, main } = row
  const tabIndex = isCurrent ? 0 : -1
  function open(): void {
    const witness = strip && { script: strip.script, frame: stepOf(strip)?.frame ?? 0 }
    onSelect(row)
    attempt(() => call('class:open', { key, witness }))
  }
  return (
    <li aria-current={isCurrent}>
      <button
        className="picture"
        aria-label={`Open ${student} at this moment`}
        {...{ tabIndex }}
        disabled={!main}
        onClick={open}
      >
        {strip && !strip.whyBlank ? (
          <Thumbnail strip={strip} />
        ) : (
          <span className="hint">
            {strip?.whyBlank ?? (main ? 'Not played yet' : 'No program')}
          </span>
        )}
      </button>
      <div className="row">
        <button className="quiet ellipsis" {...{ tabIndex }} onClick={() => onSelect(row)}>
          {student}
        </button>
        <Badges row={row} />
        {strip?.spareStart && (
          <span
            className="badge"
            title={`Nothing in it starts it, so Tickworld tried ${strip.spareStart}.`}
          >
            no start
          </span>
        )}
        {strip?.error && (
          <span className="badge problem" title={strip.error}>
            stops
          </span>
        )}
        <span className="spacer" />
        <Total row={row} />
      </div>
    </li>
  )
}

function Timeline({ last, stepMs }: { last: number; stepMs: number }): ReactNode {
  const step = Math.min(useStore(shownStep), last)
  const [isPlaying, setPlaying] = useState(false)
  useEffect(() => {
    if (!isPlaying) return undefined
    const timer = setInterval(() => shownStep.set((shownStep.get() + 1) % (last + 1)), stepMs)
    return () => clearInterval(timer)
  }, [isPlaying, last, stepMs])
  const time = `${((step * stepMs) / 1000).toFixed(1)} s`
  return (
    <>
      <button aria-label={isPlaying ? 'Pause' : 'Play'} onClick={() => setPlaying(!isPlaying)}>
        {isPlaying ? <Pause /> : <Play />}
      </button>
      <input
        type="range"
        className="spacer"
        aria-label="Timeline"
        aria-valuetext={time}
        max={last}
        value={step}
        onChange={({ target }) => {
          setPlaying(false)
          shownStep.set(target.valueAsNumber)
        }}
      />
      <span className="time">{time}</span>
    </>
  )
}

/** Every student's picture, playing the same scenario on one timeline. */
export function Wall(
  props: ClassViewProps & { strips: WallStrips; scenario: Scenario },
): ReactNode {
  const { rows, isGrouped, current, onSelect, strips, scenario } = props
  const list = useRef<HTMLUListElement>(null)
  const place = rows.findIndex((row) => row === current)
  useEffect(() => {
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' })
  }, [place])
  const last = Math.max(0, ...[...strips.values()].map(({ steps }) => steps.length - 1))
  return (
    <>
      <ul className="wall plain-list" ref={list} data-single-click>
        {rows.flatMap((row, at) => [
          isGrouped && startsGroup(rows, at) && (
            <li key={`group ${row.group}`} className="group ellipsis">
              <GroupTitle rows={rows} group={row.group} />
            </li>
          ),
          <Tile
            key={row.key}
            {...{ row, onSelect }}
            strip={strips.get(row.key)}
            isCurrent={row === current}
          />,
        ])}
      </ul>
      <div className="wall-controls row">
        <Timeline last={last} stepMs={stepMsOf(scenario)} />
        <span className="hint" data-testid="played">
          {strips.size} of {counted(rows.filter(({ main }) => main).length, 'program')} played
        </span>
      </div>
    </>
  )
}
