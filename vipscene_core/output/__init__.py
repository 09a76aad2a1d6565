"""The world folder: scene.json, the report, and putting the folder in place."""
