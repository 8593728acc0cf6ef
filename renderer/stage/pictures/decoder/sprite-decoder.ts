// A worker that decodes one of the user's pictures.
import { messageOf } from '../../../domain/errors'
import { identify } from '../../../domain/pictures/identify'
import { decode } from './decode'
import type { DecodeRequest, DecoderMessage } from './messages'

function report(message: DecoderMessage): void {
  postMessage(message, { transfer: message.type === 'frame' ? [message.bitmap] : [] })
}

addEventListener('message', ({ data: { bytes, ...options } }: MessageEvent<DecodeRequest>) => {
  identify(bytes)
    .then((file) => decode(file, options, report))
    .catch((error: unknown) => report({ type: 'refused', cause: messageOf(error) }))
})
