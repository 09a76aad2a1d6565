"""How often the certificate says of other people's files what Gazebo Harmonic does with them."""
