"""Many worlds, on local workers or a Ray cluster, into a folder that survives being interrupted."""
