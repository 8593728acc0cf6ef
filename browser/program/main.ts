import '@fontsource-variable/fredoka'
import '../../renderer/ui/base.css'
import * as z from 'zod'

// The content security policy forbids generated code. This must run before any schema is made.
z.config({ jitless: true })
void import('./start').then(({ start }) => start())
