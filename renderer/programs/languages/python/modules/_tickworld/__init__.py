"""Runs a student's program. The messages are defined in renderer/programs/core/messages.ts."""
