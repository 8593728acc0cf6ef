import { scaleToFit } from '../../domain/geometry'
import { DAMAGED, scaled } from '../../domain/pictures/limits'
import { MAX_SVG_BYTES, urlOfSvg } from '../../domain/pictures/svg'
import type { Bytes } from '../../services/host'
import { loadImage } from '../Scenery'
import { createContext2d, pngOf } from './decoder/canvas'

/** Large enough for a small drawing with wide margins to stay sharp in full screen. */
const RASTER_SIZE = { width: 1600, height: 1600 }

/** An SVG as a PNG. As an image, it can run no script and fetch nothing. */
export async function rasterizeSvg(bytes: Bytes): Promise<Bytes> {
  if (bytes.length > MAX_SVG_BYTES)
    throw new Error(`it is past the limit of ${MAX_SVG_BYTES / 1e6} MB for an SVG`)
  const image = await loadImage(urlOfSvg(bytes)).catch(() => {
    throw new Error(DAMAGED)
  })
  const size = scaled(image, scaleToFit(image, RASTER_SIZE))
  const context = createContext2d(size)
  context.drawImage(image, 0, 0, size.width, size.height)
  return pngOf(context)
}
