"""From footage to views: pictures with depth and poses."""
