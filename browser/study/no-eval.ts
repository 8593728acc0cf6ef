import * as z from 'zod'

// The content security policy forbids generated code. This must run before any schema is made.
z.config({ jitless: true })
