"""What the processes share: their socket, their threads, their clock and their folders."""
