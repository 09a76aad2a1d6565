"""Episodes, people and the environments. docs/tasks.md and docs/gymnasium.md have the figures."""
