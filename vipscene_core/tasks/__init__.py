"""Episodes and people for a finished world. Reading and scoring episodes needs only the standard library."""

from vipscene_core.tasks.episode import Episode, read_episodes
from vipscene_core.tasks.scoring import Score, score

__all__ = ["Episode", "Score", "read_episodes", "score"]
