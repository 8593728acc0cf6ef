import { applyPalette, GIFEncoder, quantize } from 'gifenc'

const UNCHANGED = 255
const LEAVE_IN_PLACE = 1

/** Writes a GIF in which each frame holds only the pixels that changed: small, and free of flicker. */
export class GifWriter {
  #encoder = GIFEncoder()
  #previous: Uint32Array | undefined

  add({ data, width, height }: ImageData, delay: number): void {
    const pixels = new Uint32Array(data.buffer)
    const previous = this.#previous
    const places: number[] = []
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== previous?.[at]) places.push(at)
    // The quantiser needs at least one pixel.
    if (places.length === 0) places.push(0)

    const changed = new Uint8Array(Uint32Array.from(places, (at) => pixels[at] ?? 0).buffer)
    const colours = quantize(changed, UNCHANGED)
    const indexed = new Uint8Array(pixels.length).fill(UNCHANGED)
    applyPalette(changed, colours).forEach(
      (colour, index) => (indexed[places[index] ?? 0] = colour),
    )

    const palette = Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0])
    const transparency = { transparent: previous !== undefined, transparentIndex: UNCHANGED }
    this.#encoder.writeFrame(indexed, width, height, {
      palette,
      delay,
      dispose: LEAVE_IN_PLACE,
      ...transparency,
    })
    this.#previous = pixels
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish()
    return new Uint8Array(this.#encoder.bytes())
  }
}
