"""The bounded loop of certifying a scene and repairing what fails."""
