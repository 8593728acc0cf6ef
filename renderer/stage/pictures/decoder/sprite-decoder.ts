// A worker that decodes one of the user's pictures.
import { messageOf } from '../../../domain/errors'
import { identify } from '../../../domain/pictures/identify'
import { decode } from './decode'
import type { Order, Report } from './messages'

function report(message: Report): void {
  postMessage(message, { transfer: message.type === 'frame' ? [message.bitmap] : [] })
}

addEventListener('message', ({ data: { bytes, ...recipe } }: MessageEvent<Order>) => {
  identify(bytes)
    .then((file) => decode(file, recipe, report))
    .catch((error: unknown) => report({ type: 'refused', cause: messageOf(error) }))
})
