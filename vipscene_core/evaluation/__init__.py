"""Judging worlds by their looks: FPVScore, the top-down baselines, and agreement with people."""
