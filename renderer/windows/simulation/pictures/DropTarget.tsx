import { useRef, useState, type ReactNode } from 'react'
import type { PictureFile } from '../../../domain/pictures/sprite-settings'
import type { AddonProps } from '../../../stage/addon'
import { characterName } from '../../../stage/pictures/built-in'
import { attempt, notify } from '../../../ui/toasts'
import { submissionsIn, opensByDrop } from '../../../ui/useFileDrop'
import { useWindowEvent } from '../../../ui/useWindowEvent'
import { readDropped, assignFile } from './actions'
import { pickedSlot, useSlots } from './slots'
import { slotAt, dropZonesIn, type DropZone } from './drop-zones'
import { CharacterDialog } from './CharacterDialog'

const isLink = ({ types }: DataTransfer): boolean => types.includes('text/uri-list')

/** Takes a picture dropped anywhere in the window, and marks the characters while one is dragged. */
export function DropTarget({ playback }: AddonProps): ReactNode {
  const slots = useSlots(playback)
  const layer = useRef<HTMLDivElement>(null)
  const [marks, setMarks] = useState<{ zones: DropZone[]; hovered?: string }>()
  const [missed, setMissed] = useState<PictureFile>()
  const scene = playback.simulation.size(playback.run.params)

  function slotUnder({ target, clientX, clientY }: DragEvent): string | undefined {
    if (slots.length === 1 || !layer.current) return slots[0]
    if (target instanceof Element && target.closest('.picker')) {
      const named = target.closest<HTMLElement>('[data-slot]')?.dataset.slot ?? pickedSlot.get()
      return slots.find((slot) => slot === named) ?? slots[0]
    }
    const { left, top, width } = layer.current.getBoundingClientRect()
    const scale = scene.width / width
    const point = { x: (clientX - left) * scale, y: (clientY - top) * scale }
    return slotAt(point, dropZonesIn(scene, slots))
  }

  async function assign(slot: string, file: PictureFile): Promise<void> {
    pickedSlot.set(slot)
    if ((await assignFile(slot, file)) && dropZonesIn(scene, [slot]).length === 0) {
      const advice = slot === 'sheep' ? 'Click in the field to call him.' : 'Play on to see it.'
      notify('info', `${characterName(slot)} now uses ${file.name}, but is off screen. ${advice}`)
    }
  }

  useWindowEvent('dragover', (event) => {
    const data = event.dataTransfer
    if (!data || !(data.types.includes('Files') || isLink(data))) return
    event.preventDefault()
    // A dragged file's name is hidden until it drops, so a saved run is told apart by its type.
    if ([...data.items].some(({ type }) => type.startsWith('image/')))
      setMarks({ zones: dropZonesIn(scene, slots), hovered: slotUnder(event) })
  })

  useWindowEvent('dragleave', () => setMarks(undefined))
  useWindowEvent('drop', (event) => {
    setMarks(undefined)
    const data = event.dataTransfer
    if (data?.files.length === 0 && isLink(data))
      notify('warning', 'That is a link. Save the picture as a file, then drop the file here.')
    const files = [...(data?.files ?? [])].filter((file) => !opensByDrop(file))
    if (files.length === 0) return
    const submissions = submissionsIn(data)
    event.preventDefault()
    const slot = slotUnder(event)
    attempt(async () => {
      // Pictures that come with a program are that program's.
      if ((await submissions).length > 0) return
      const read = await readDropped(files)
      if (slot && read) await assign(slot, read)
      else setMissed(read)
    })
  })

  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`
  return (
    <div className="drop-marks" ref={layer}>
      {marks?.zones.map(({ slot, box }) => (
        <div
          key={slot}
          className="drop-mark"
          data-hovered={slot === marks.hovered}
          style={{
            left: share(box.x, scene.width),
            top: share(box.y, scene.height),
            width: share(box.width, scene.width),
            height: share(box.height, scene.height),
          }}
        >
          <span className="badge">{characterName(slot)}</span>
        </div>
      ))}
      {marks && (
        <p className="card">
          {marks.hovered
            ? `Drop it to use it for ${characterName(marks.hovered)}`
            : 'Drop it on a character'}
        </p>
      )}
      {missed && (
        <CharacterDialog
          name={missed.name}
          slots={slots}
          onClose={(slot) => {
            setMissed(undefined)
            if (slot) attempt(() => assign(slot, missed))
          }}
        />
      )}
    </div>
  )
}
