"""The paper's first step: a prompt or a photo becomes a first-person video, which is rated and then perceived."""

GENERATED_VIDEO = "video.mp4"
"""Its name in a world folder."""
