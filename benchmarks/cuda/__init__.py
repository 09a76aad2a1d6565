"""Every numeric kernel on CUDA against the CPU."""
