// These run in the page that is measured.

/** Resolves with the time of the frame after the one that has this element. */
export function shown(selector) {
  return new Promise((resolve) =>
    requestAnimationFrame(function look() {
      requestAnimationFrame(document.querySelector(selector) ? () => resolve(Date.now()) : look)
    }),
  )
}

/** Resolves with the time of the frame after the one on which both horses were drawn. */
export function horsesDrawn() {
  const bitmaps = new Set()
  const canvas = CanvasRenderingContext2D.prototype
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its `this` below
  const { drawImage } = canvas
  canvas.drawImage = function (image, ...place) {
    if (image instanceof ImageBitmap && this.canvas.isConnected) bitmaps.add(image)
    drawImage.call(this, image, ...place)
  }
  return new Promise((resolve) =>
    requestAnimationFrame(function look() {
      requestAnimationFrame(bitmaps.size >= 2 ? () => resolve(Date.now()) : look)
    }),
  )
}

/** Counts the canvas's repaints, and the display's frames on which there was one. */
export function watchCanvas(ms) {
  const context = document.querySelector('canvas').getContext('2d')
  const times = []
  const beginPath = context.beginPath.bind(context)
  context.beginPath = () => {
    if (times.at(-1) !== document.timeline.currentTime) times.push(document.timeline.currentTime)
    beginPath()
  }
  return new Promise((resolve) => setTimeout(() => (delete context.beginPath, resolve(times)), ms))
}
