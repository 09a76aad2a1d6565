"""From a request to a draft: routing, layout files, footage and the observation cache."""
