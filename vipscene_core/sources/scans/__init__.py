"""Apple RoomPlan's scans as a source, from its JSON and its USDZ."""
