"""What touches the world: host, store, Discord, terminal and command line."""
