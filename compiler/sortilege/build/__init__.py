"""A build on disk: the cache, the processes and the output folder."""
