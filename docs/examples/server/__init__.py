"""A Rummikub server on rummicore. docs/servers.md is its manual."""
