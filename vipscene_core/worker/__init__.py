"""The pipeline in a process of its own, for the ROS 2 node, local batches and Ray alike.

Client and server exchange JSON Lines on two pipes of their own, since native code prints to stdout:

    -> {"call": NAME, "arguments": {...}}      one at a time
    -> {"cancel": NUMBER}                      calls are numbered from 1
    <- {"progress": [STAGE, SHARE]}            any number of these, and then one of:
    <- {"result": ...}, {"error": MESSAGE, "exit_status": 2 or 3}, {"cancelled": true}

This module and `client` need only the standard library.
"""

PROTOCOL = 2
"""Raised whenever a call changes: the node and its worker are installed separately."""
