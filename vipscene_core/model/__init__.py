"""The types and geometry that the stages share."""
