import { call } from '../host/requests'
import type { SaveOptions } from '../services/host'
import { confirmSaved } from './toasts'

export type ImageFormat = 'png' | 'svg'

/** Asks where, saves the file and says so. */
export async function saveFile(options: SaveOptions, content: Blob): Promise<void> {
  const bytes = new Uint8Array(await content.arrayBuffer())
  await confirmSaved(call('exports:save', { ...options, bytes }))
}

/**
 * A plot as an image file, on white whatever the theme. Word and Inkscape know no CSS variables, so
 * the theme's colours are replaced, with `ink` for text and lines.
 */
export async function plotImage(
  drawing: Element,
  format: ImageFormat,
  { ink, pngScale }: { ink: string; pngScale: number },
): Promise<Blob> {
  const colours = new Map([
    ['var(--accent)', '#5b4bc4'],
    ['var(--ink)', ink],
    ['currentColor', ink],
  ])
  for (const element of [drawing, ...drawing.querySelectorAll('*')])
    for (const attribute of element.attributes)
      attribute.value = colours.get(attribute.value) ?? attribute.value
  drawing.insertAdjacentHTML('afterbegin', '<rect width="100%" height="100%" fill="white"/>')
  const svg = new Blob([new XMLSerializer().serializeToString(drawing)], { type: 'image/svg+xml' })
  if (format === 'svg') return svg

  const image = new Image()
  image.src = URL.createObjectURL(svg)
  await image.decode().finally(() => URL.revokeObjectURL(image.src))
  const canvas = new OffscreenCanvas(image.width * pngScale, image.height * pngScale)
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob()
}
