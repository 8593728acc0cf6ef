import { plot, text } from '@observablehq/plot'
import { plotImage, type ImageFormat } from '../../../ui/save-file'
import type { PlotSpec } from './spec'

const SIZE = { width: 900, height: 540 }

/** The plot as a file that can be read alone, with its title, legend and settings. */
export function exportedPlot(
  { title, legend, options }: PlotSpec,
  provenance: readonly string[],
  format: ImageFormat,
): Promise<Blob> {
  const note = { frameAnchor: 'top-left', lineAnchor: 'top', dx: -50 } as const
  const drawing = plot({
    ...options,
    ...SIZE,
    marginTop: 124,
    marginLeft: 70,
    marginBottom: 44,
    style: { fontSize: '13px' },
    y: { ...options?.y, labelAnchor: 'center', labelArrow: false, labelOffset: 62 },
    marks: [
      options?.marks,
      text([title], { ...note, dy: -116, fontSize: 20, fontWeight: 'bold' }),
      text([`${legend}\n${provenance.join(', ')}`], {
        ...note,
        dy: -88,
        lineWidth: 62,
        lineHeight: 1.3,
      }),
    ],
  })
  return plotImage(drawing, format, { ink: '#3b2a4a', pngScale: 2 })
}
