import { plot, type PlotOptions } from '@observablehq/plot'
import { createContext, use, useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { titleOf } from '../../core/trial'
import { Chart } from '../../../ui/Chart'
import { plotImage, saveFile, type ImageFormat } from '../../../ui/save-file'
import { attempt } from '../../../ui/toasts'
import { HEIGHT } from './plot-options'

const SAVED_WIDTH = 480
/** About 300 dots to the inch, across a page. */
const PNG_SCALE = 4

function exportedPlot(options: PlotOptions, format: ImageFormat): Promise<Blob> {
  const drawing = plot({ width: SAVED_WIDTH, height: HEIGHT, ...options })
  drawing.querySelector('style')?.remove()
  drawing.setAttribute('font-family', 'Arial, Helvetica, sans-serif')
  drawing.setAttribute('font-size', '12')
  return plotImage(drawing, format, { ink: '#000000', pngScale: PNG_SCALE })
}

/** Whether the plots inside are about to be replaced, as after a change of the exclusion rule. */
export const OutdatedContext = createContext(false)

interface SavablePlotProps {
  study: string
  title: string
  hint: string
  /** The plotted values in words, for screen readers. */
  values?: string
  options: PlotOptions
}

/** A plot, which can be saved for a report. */
export function SavablePlot({ study, title, hint, values, options }: SavablePlotProps): ReactNode {
  const isOutdated = use(OutdatedContext)
  const waiting = useRef<ImageFormat>(undefined)

  async function save(format: ImageFormat): Promise<void> {
    const name = `${titleOf(study)} - ${title}.${format}`
    await saveFile({ title: 'Save the figure', name }, await exportedPlot(options, format))
  }

  function saveWhenCurrent(format: ImageFormat | undefined): void {
    waiting.current = isOutdated ? format : undefined
    if (format && !isOutdated) attempt(() => save(format))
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
          {(['svg', 'png'] as const).map((format) => (
            <button
              key={format}
              aria-label={`Save “${title}” as ${format.toUpperCase()}`}
              title={`Save as ${format.toUpperCase()}…`}
              onClick={() => saveWhenCurrent(format)}
            >
              {format.toUpperCase()}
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
