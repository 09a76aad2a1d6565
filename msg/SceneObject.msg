# One object of a world, as in its scene.json.

string id                    # Its model's name in every format.
string category
geometry_msgs/Pose pose      # The centre of its box's underside. Its front is along +x.
geometry_msgs/Vector3 size   # Depth, width and height in metres.
string support               # floor, wall, ceiling, or the id of the object under it.
