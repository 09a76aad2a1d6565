"""Depth from one viewpoint: what is known about rooms stands in for parallax."""
