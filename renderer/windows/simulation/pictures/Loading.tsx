import { useEffect, useState, type ReactNode } from 'react'
import type { Loader, LoadProgress } from '../../../stage/pictures/Loader'
import { useStore } from '../../../ui/store'

/** Most pictures load sooner, and a bar would only flash. */
const LONG_MS = 500

/** How far a character's picture has loaded, once that is taking long. */
export function Loading({ loader }: { loader: Loader }): ReactNode {
  const progress = useStore(loader.progress)
  return progress && <Bar {...progress} onCancel={() => loader.cancel()} />
}

function Bar({
  picture: { name },
  done,
  total,
  onCancel,
}: LoadProgress & { onCancel: () => void }): ReactNode {
  const [isLong, setLong] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_MS)
    return () => clearTimeout(timer)
  }, [])
  if (!isLong) return null
  return (
    <div className="card row">
      <span role="status">Loading {name}</span>
      <progress aria-label={`Loading ${name}`} max={total} value={total && done} />
      <button onClick={onCancel}>Cancel</button>
    </div>
  )
}
