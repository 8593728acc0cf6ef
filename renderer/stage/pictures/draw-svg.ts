import { scaleToFit } from '../../domain/geometry'
import { scaled } from '../../domain/pictures/limits'
import { MOST_SVG_BYTES, urlOfSvg } from '../../domain/pictures/svg'
import type { Bytes } from '../../services/host'
import { loadImage } from '../Scenery'
import { newSheet, pngOf } from './decoder/sheet'

/** Fine enough for a figure amid wide margins, in full screen. */
const DRAWN_IN = { width: 1600, height: 1600 }

/** An SVG as a PNG. As an image, it can run no script and fetch nothing. */
export async function drawSvg(bytes: Bytes): Promise<Bytes> {
  if (bytes.length > MOST_SVG_BYTES)
    throw new Error(`it is past the limit of ${MOST_SVG_BYTES / 1e6} MB for an SVG`)
  const image = await loadImage(urlOfSvg(bytes)).catch(() => {
    throw new Error('it is damaged or cut short')
  })
  const size = scaled(image, scaleToFit(image, DRAWN_IN))
  const sheet = newSheet(size)
  sheet.drawImage(image, 0, 0, size.width, size.height)
  return pngOf(sheet)
}
