"""From footage to views: images with depth and poses."""
