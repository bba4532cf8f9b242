"""Running under uvicorn: the port, limits on connections, threads, and stopping."""
