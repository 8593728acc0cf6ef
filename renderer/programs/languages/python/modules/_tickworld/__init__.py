"""What runs a student's program. renderer/domain/programs/messages.ts has the messages' shapes."""
