"""What `viuda serve` does on the host's computer: the QR code, the browser and the tunnel."""
