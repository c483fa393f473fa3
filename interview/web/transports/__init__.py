"""Voice calls, and the connections that carry their audio and the room's updates."""
