import { plot, type PlotOptions } from '@observablehq/plot'
import { createContext, use, useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { titleOf } from '../../../domain/study/trial'
import { call } from '../../../host/requests'
import { Chart } from '../../../ui/Chart'
import { attempt, confirmSaved } from '../../../ui/toasts'
import { ACCENT, HEIGHT } from './plot-options'

const SAVED_WIDTH = 480
/** About 300 dots to the inch, across a page. */
const PNG_SCALE = 4
/** For paper, whatever the theme. Word and Inkscape know no CSS variables. */
const INKS = new Map([
  [ACCENT, '#5b4bc4'],
  ['currentColor', '#000000'],
])

function svgOf(options: PlotOptions): string {
  const drawing = plot({ width: SAVED_WIDTH, height: HEIGHT, ...options })
  drawing.querySelector('style')?.remove()
  for (const element of [drawing, ...drawing.querySelectorAll('*')])
    for (const attribute of element.attributes)
      attribute.value = INKS.get(attribute.value) ?? attribute.value
  drawing.setAttribute('font-family', 'Arial, Helvetica, sans-serif')
  drawing.setAttribute('font-size', '12')
  drawing.insertAdjacentHTML('afterbegin', '<rect width="100%" height="100%" fill="#ffffff"/>')
  return new XMLSerializer().serializeToString(drawing)
}

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`
  await image.decode()
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE)
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob()
}

type Kind = 'svg' | 'png'

/** Whether the figures within are about to be replaced, as after a change of the exclusion rule. */
export const Outdated = createContext(false)

interface FigureProps {
  study: string
  title: string
  hint: string
  /** What it shows, for those who cannot see it. */
  values?: string
  options: PlotOptions
}

/** A plot, which can be saved for a report. */
export function Figure({ study, title, hint, values, options }: FigureProps): ReactNode {
  const isOutdated = use(Outdated)
  const waiting = useRef<Kind>(undefined)

  async function save(kind: Kind): Promise<void> {
    const svg = svgOf(options)
    const bytes = new Uint8Array(
      await (kind === 'svg' ? new Blob([svg]) : await pngOf(svg)).arrayBuffer(),
    )
    await confirmSaved(
      call('study:saveFigure', { name: `${titleOf(study)} - ${title}`, kind, bytes }),
    )
  }

  function saveWhenCurrent(kind: Kind | undefined): void {
    waiting.current = isOutdated ? kind : undefined
    if (kind && !isOutdated) attempt(() => save(kind))
  }
  const saveWaiting = useEffectEvent(() => saveWhenCurrent(waiting.current))
  useEffect(() => {
    if (!isOutdated) saveWaiting()
  }, [isOutdated])

  return (
    <figure>
      <figcaption>
        <div className="row" data-single-click>
          <h2>{title}</h2>
          {(['svg', 'png'] as const).map((kind) => (
            <button
              key={kind}
              aria-label={`Save “${title}” as ${kind.toUpperCase()}`}
              title={`Save as ${kind.toUpperCase()}…`}
              onClick={() => saveWhenCurrent(kind)}
            >
              {kind.toUpperCase()}
            </button>
          ))}
        </div>
        <p className="hint">{hint}</p>
      </figcaption>
      <Chart
        label={`${title}: ${values ?? 'the tables give the figures'}.`}
        height={HEIGHT}
        options={options}
      />
    </figure>
  )
}
