"""Running under uvicorn: the port, the limits on connections and requests, and stopping."""
