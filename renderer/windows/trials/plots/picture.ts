import { plot, text } from '@observablehq/plot'
import type { PlotSpec } from './spec'

const SIZE = { width: 900, height: 540 }
const PNG_SCALE = 2
/** A file has no style sheet, and goes on white paper whatever the theme. */
const INKS = { 'var(--accent)': '#5b4bc4', 'var(--ink)': '#3b2a4a', currentColor: '#3b2a4a' }

/** The plot as a file that stands alone: with its title, its key and where it came from. */
export function svgOf({ title, key, options }: PlotSpec, provenance: readonly string[]): Blob {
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
      text([`${key}\n${provenance.join(', ')}`], {
        ...note,
        dy: -88,
        lineWidth: 62,
        lineHeight: 1.3,
      }),
    ],
  })
  drawing.insertAdjacentHTML('afterbegin', '<rect width="100%" height="100%" fill="white"/>')
  for (const element of [drawing, ...drawing.querySelectorAll('*')]) {
    for (const attribute of element.attributes)
      attribute.value = INKS[attribute.value as keyof typeof INKS] ?? attribute.value
  }
  return new Blob([new XMLSerializer().serializeToString(drawing)], { type: 'image/svg+xml' })
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image()
  image.src = URL.createObjectURL(svg)
  await image.decode().finally(() => URL.revokeObjectURL(image.src))
  const canvas = new OffscreenCanvas(SIZE.width * PNG_SCALE, SIZE.height * PNG_SCALE)
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob()
}
