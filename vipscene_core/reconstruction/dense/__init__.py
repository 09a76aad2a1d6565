"""Dense depth for frames whose poses are known."""
