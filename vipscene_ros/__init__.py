"""The ROS 2 nodes. They need no torch: the pipeline runs in a worker process, whose Python may be another."""
