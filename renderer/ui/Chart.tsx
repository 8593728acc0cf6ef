import { plot, type PlotOptions } from '@observablehq/plot'
import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { useElementSize } from './useElementSize'

interface ChartProps {
  /** What it shows, for those who cannot see it. */
  label: string
  height: number
  options: PlotOptions
}

/** A plot as wide as its container. The library is large, so import this only from lazy code. */
export function Chart({ label, height, options }: ChartProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null)
  const width = useElementSize(holder)?.width
  useLayoutEffect(() => {
    if (!width) return
    const drawing = plot({
      width,
      height,
      style: { font: 'inherit', fontSize: '12px' },
      ...options,
    })
    // The library labels plain groups, which screen readers may not be given.
    drawing.setAttribute('aria-hidden', 'true')
    holder.current?.replaceChildren(drawing)
  }, [width, height, options])
  return <div ref={holder} className="chart" role="img" aria-label={label} style={{ height }} />
}
